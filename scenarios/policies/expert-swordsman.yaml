title: The expert surges within 130 px and dances at once, then spends both leaps and cleaves
rules: swordsman
tags: [swordsman]
golden: none
player:
  policy: {extends: expert, reaction: 0ms, fumble: 0%}
npcs:
  dummy: {pos: [140, 0], passive: true, hp: 1000}
script:
  - {wait_until: distance < 130}
  - {expect_event: {kind: use, count: 0}}
  - {after: 100ms, expect_event: [{kind: use, ability: surge}, {kind: use, ability: blade_dance}, {kind: use, count: 2}]}
  - {at: 3s, expect_event: [{kind: use, ability: leap_slam, count: 2}, {kind: use, ability: cleave}]}
