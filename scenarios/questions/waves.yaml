title: The Swordsman against rats, spitters and a warden
tags: [balance]
rules:
  extends: swordsman
  stats: {level: 1}
  buffs:
    venom: {duration: 4s, every: 500ms, stacking: separate, tick: [{damage: 1}]}
  abilities:
    cleave: {damage: 16 + 4 * level}
    bite: {area: single, range: 32, damage: 4..8, cooldown: 1s, windup: 300ms}
    spit: {area: single, range: 140, damage: 2, cooldown: 3s, windup: 600ms, effects: [{buff: venom, to: target}]}
    smash: {area: single, range: 44, damage: 20..36, cooldown: 2s, windup: 500ms}
  kits:
    rat: {hp: 40, abilities: [bite]}
    spitter: {hp: 50, abilities: [spit]}
    warden: {hp: 260, abilities: [smash]}
duration: 120s
player: {policy: expert, stats: {level: 1}}
waves:
  - npcs: {rat: {kit: rat, pos: [200, 0], count: 4, spread: 60}}
  - npcs:
      rat: {kit: rat, pos: [-100, 100], count: 3, spread: 60}
      spitter: {kit: spitter, pos: [300, -100], count: 3, spread: 120}
  - npcs:
      warden: {kit: warden, pos: [0, 0]}
      spitter: {kit: spitter, pos: [300, 150], count: 2, spread: 120}
script:
  - {expect: {wave: 1, enemies: 4, npcs.rat_1.max_hp: 40, player.shield: 40}}
fights: 1000
