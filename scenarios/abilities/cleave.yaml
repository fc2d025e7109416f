title: Cleave deals 20 in a 48 px square after 150 ms, every 600 ms
rules: swordsman
tags: [swordsman]
golden: none
# An NPC's box reaches 10 px across and 5 px down from its centre.
npcs:
  ahead: {pos: [58, 0], passive: true}
  too_far: {pos: [59, 12], passive: true}
  beside: {pos: [10, 29], passive: true}
  too_wide: {pos: [10, -30], passive: true}
script:
  - {click: [200, 0]}
  - {at: 149ms, expect_event: {kind: hit, count: 0}}
  - {at: 150ms, expect: {npcs.ahead.hp: 80, npcs.beside.hp: 80, npcs.too_far.hp: 100, npcs.too_wide.hp: 100}}
  - {at: 599ms, use: cleave}
  - {expect_event: {kind: refused, reason: cooldown, amount: 1}}
