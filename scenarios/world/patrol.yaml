title: A patrol walks its waypoints at 100 px/s, dwells, and stops for the player
tags: [world, npcs]
player: {pos: [0, 400]}
npcs:
  guard:
    pos: [0, 0]
    patrol: {waypoints: [[100, 0], [100, 50]], dwell: 500ms}
script:
  - {at: 500ms, expect: {npcs.guard.pos: [50, 0]}}
  - {at: 1500ms, expect: {npcs.guard.pos: [100, 0]}}
  - {at: 1750ms, expect: {npcs.guard.pos: [100, 25]}}
  - {place: {who: player, pos: [40, 25]}}
  - {at: 3s, expect: {npcs.guard.pos: [100, 25], npcs.guard.facing: left}}
