title: A converted NPC calms ten seconds after its last hit
tags: [optional]
set: {behaviour.forgive_after: 10s}
player: {mode: jab, facing: right}
npcs:
  clerk: {pos: [24, 0], damage: 0}
  thug: {pos: [30, 12], hostile: true, damage: 0}
script:
  - {use: punch}
  - {at: 2s, use: punch}
  - {at: 12299ms, expect: {npcs.clerk.hostile: true}}
  - {at: 12300ms, expect: {npcs.clerk.hostile: false, npcs.clerk.icon: talk, npcs.thug.hp: 80, npcs.thug.hostile: true}}
