title: As shipped, hits stagger a swinging NPC for at most 2000 ms from its swing
tags: [npcs, shipped]
rules: break-escape-shipped
set: {abilities.jab.knockback: 0}
player: {mode: jab, facing: right}
npcs:
  guard: {pos: [24, 0], hostile: true}
script:
  - {at: 500ms, repeat: 4, every: 500ms, steps: [{use: punch}]}
  # The last hit, at 2250 ms, would stagger it until 3000 ms; the swing began at 500 ms.
  - {at: 3749ms, expect: {player.hp: 100, npcs.guard.hp: 60}}
  - {at: 3750ms, expect: {player.hp: 90}}
