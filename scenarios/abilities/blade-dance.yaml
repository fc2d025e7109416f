title: Blade Dance lands five times among the nearest enemies, unhurt
tags: [swordsman]
rules: swordsman
npcs:
  first: {pos: [60, 0], passive: true}
  second: {pos: [0, 100], passive: true}
  beyond: {pos: [-151, 0], passive: true}
script:
  - {press: R}
  - {expect: {npcs.first.hp: 70, player.pos: [60, 0]}}
  - {at: 200ms, damage: {who: player, amount: 50}}
  - {expect: {npcs.second.hp: 70, player.shield: 40}}
  - {at: 800ms, expect: {npcs.first.hp: 10, npcs.second.hp: 40, npcs.beyond.hp: 100}}
