title: A policy leaps from 120 px, and the whole flight is telegraphed
rules: swordsman
tags: [swordsman]
golden: none
player:
  policy: {priorities: [{use: leap_slam}]}
npcs:
  dummy: {pos: [150, 0], passive: true}
script:
  # It walks 30 px first.
  - {wait_until: self.telegraphing}
  - {expect_event: {kind: use, time: 200ms}}
  - {wait_until: not self.telegraphing}
  - {expect: {time: 600ms, npcs.dummy.hp: 55}}
