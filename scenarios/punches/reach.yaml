title: A punch reaches the corner of a box that is within 50 px
# An NPC's near corners are 10 px closer than its centre, and 5 px to the side.
tags: [punches]
golden: {only: [events, health]}
player: {mode: $punch, facing: right}
npcs:
  dummy: {pos: [$x, 0], passive: true}
cases:
  jab-near: {with: {punch: jab, x: 59, hp: 90}}
  jab-far: {with: {punch: jab, x: 60, hp: 100}}
  cross-near: {with: {punch: cross, x: 59, hp: 75}}
  cross-far: {with: {punch: cross, x: 60, hp: 100}}
script:
  - {use: $punch}
  - {wait_until: not self.attacking, within: 600ms}
  - {expect: {npcs.dummy.hp: $hp, player.combo: 0, player.resource: 0}}
