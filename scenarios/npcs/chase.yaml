title: A hostile NPC chases at 120 px/s, stops at 32 px and attacks at its next think
tags: [npcs]
npcs:
  guard: {pos: [152, 0], hostile: true}
script:
  - {at: 500ms, expect: {npcs.guard.pos: [92, 0], npcs.guard.facing: left}}
  - {at: 1000ms, expect: {npcs.guard.pos: [32, 0], npcs.guard.uses: 0}}
  - {at: 1250ms, snapshot: telegraph-half-way}
  - {at: 2249ms, expect: {player.hp: 100, npcs.guard.pos: [32, 0], npcs.guard.uses: 1}}
  - {at: 2250ms, expect: {player.hp: 90}}
