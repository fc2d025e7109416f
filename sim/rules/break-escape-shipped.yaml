spar: 1
title: Break Escape as its code behaved in May 2026
extends: break-escape

abilities:
  jab: {windup: 250ms, range: 32, knockback: 5}
  cross: {windup: 500ms, range: 32, knockback: 5}
  npc_punch: {knockback: 3, stagger: 750ms, stagger_limit: 2000ms}

modes:
  interact: {transition: 200ms, stray_damage: 20}
  jab: {transition: 300ms}
  cross: {transition: 250ms}

kits:
  npc: {speed: 145}

switching: {during_transition: dropped, damage_from: mode_at_impact}
interaction: {auto_on_hostiles: false}
behaviour: {aggro: 160}
knockout: {can_attack: true, is_attacked: true, can_heal: true, game_over_after: never}
hud: {hearts: centred}
