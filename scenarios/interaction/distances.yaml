title: A walk to an NPC stops 24 px short, and its one item lands 8 px from it
extends: ../_both-games.yaml
golden: none
npcs:
  clerk: {pos: [99, 0], items: [memo]}
script:
  - {move_to: clerk}
  - {at: 1s, expect_event: {kind: arrived, pos: [75, 0]}}
  - {damage: {who: clerk, amount: 100}}
  - {expect: {objects.memo.pos: [107, 0]}}
