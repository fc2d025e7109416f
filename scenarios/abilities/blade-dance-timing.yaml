title: Blade Dance hops up to 300 px, hits within 24 px, and holds its user for a second
rules: swordsman
tags: [swordsman]
golden: none
npcs:
  east: {pos: [150, 0], passive: true, hp: 500}
  west: {pos: [-150, 0], passive: true, hp: 500}
  grazed: {pos: [184, 0], passive: true}
  spared: {pos: [150, 30], passive: true}
script:
  - {press: R}
  - {hold: S}
  - {expect_event: {kind: invulnerable, amount: 1s}}
  - {expect: {npcs.grazed.hp: 70, npcs.spared.hp: 100}}
  - {at: 199ms, expect: {player.pos: [150, 0]}}
  - {at: 200ms, expect: {player.pos: [-150, 0]}}
  - {at: 999ms, use: cleave}
  - {expect_event: [{kind: landed, count: 4}, {kind: refused, reason: busy, amount: 1}]}
  - {at: 19999ms, press: R}
  - {expect_event: {kind: refused, reason: cooldown, amount: 1}}
