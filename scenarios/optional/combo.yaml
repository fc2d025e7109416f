title: After two jabs that land, a cross skips its wait and deals half as much again
tags: [optional]
set: {combos.window: 700ms}
player: {mode: jab, facing: right}
npcs:
  dummy: {pos: [24, 0], passive: true, hp: 200}
script:
  - {use: punch}
  - {at: 1s, use: punch}
  - {at: 1300ms, expect: {player.combo: 2}}
  - {snapshot: two-in}
  - {mode: cross}
  - {use: punch}
  # 37.5 rounds up.
  - {at: 1900ms, expect: {npcs.dummy.hp: 142, player.combo: 0}}
  # One millisecond too late for the window: the second jab starts a new chain.
  - {at: 3s, mode: jab}
  - {use: punch}
  - {at: 4001ms, use: punch}
  - {at: 4301ms, mode: cross}
  - {use: punch}
  - {expect: {player.last_refusal: cooldown, player.combo: 1}}
