title: An NPC backs out of its personal space at 30 px/s, facing the player
tags: [world, npcs]
npcs:
  clerk: {pos: [18, 0], personal_space: true}
script:
  - {at: 500ms, expect: {npcs.clerk.pos: [33, 0], npcs.clerk.facing: left}}
  - {at: 3s, expect: {npcs.clerk.pos: [48, 0]}}
