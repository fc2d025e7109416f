title: Walking out of a telegraph makes the NPC abandon its punch
tags: [npcs]
npcs:
  guard: {pos: [30, 0], hostile: true}
script:
  - {at: 100ms, hold: A}
  - {at: 200ms, release: A}
  # It stands still until 500 ms, and its cooldown still runs from 0.
  - {at: 500ms, expect: {player.pos: [-15, 0], npcs.guard.pos: [30, 0]}}
  - {at: 3249ms, expect: {player.hp: 100}}
  - {at: 3250ms, expect: {player.hp: 90}}
