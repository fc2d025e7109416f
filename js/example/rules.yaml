spar: 1
title: Sparring Yard

abilities:
  spin: {key: Space, area: circle, range: 40, damage: 20, windup: 200ms, cooldown: 600ms}
  club: {area: single, range: 30, damage: 15, windup: 500ms, cooldown: 1500ms, stands_still: true}

kits:
  player: {hp: 100, speed: 120, box: [16, 16], abilities: [spin]}
  npc: {hp: 60, speed: 60, box: [16, 16], abilities: [club]}

behaviour: {aggro: 200}
keys: {up: [W], down: [S], left: [A], right: [D]}
hud: {kind: abilities}
