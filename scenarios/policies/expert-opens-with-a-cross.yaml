title: The expert opens with one cross, and then jabs
golden: none
player:
  policy: {extends: expert, reaction: 0ms, fumble: 0%}
npcs:
  dummy: {pos: [24, 0], passive: true}
script:
  - {wait_until: target.hp < 100}
  - {expect_event: {kind: hit, ability: cross, count: 1}}
  # Eight jabs take the other 75.
  - {wait_until: target.ko}
  - {expect_event: [{kind: hit, ability: jab, count: 8}, {ability: cross, count: 0}]}
