title: An NPC's punch swings at 500 ms, lands at 1250 ms, and comes every 2 s
extends: ../_both-games.yaml
golden: none
npcs:
  guard: {pos: [152, 0], hostile: true}
script:
  - {expect: {npcs.guard.hp: 100}}
  # It walks 120 px to come within 32.
  - {at: 1s, expect: {npcs.guard.pos: [32, 0]}}
  - repeat: 3
    every: 2s
    steps:
      - {at: 499ms, expect_event: [{kind: use, count: 1}, {kind: swing, count: 0}]}
      - {at: 500ms, expect_event: {kind: swing}}
      - {at: 1249ms, expect_event: {kind: hit, count: 0}}
      - {at: 1250ms, expect_event: {kind: hit, target: player, amount: 10, count: 1}}
      - {at: 2000ms, expect_event: {kind: use, count: 0}}
