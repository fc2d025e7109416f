title: A chaser that loses the player walks back to within 32 px of home
extends: ../_both-games.yaml
tags: [npcs]
npcs:
  guard: {pos: [300, 0], hostile: true}
script:
  - {at: 1s, expect: {npcs.guard.pos: [180, 0]}}
  - place: {who: player, pos: [-1000, 0]}
  # At 100 px/s it is 30 px from home at the think of 1900 ms.
  - {at: 1500ms, expect: {npcs.guard.pos: [230, 0]}}
  - {at: 5s, expect: {npcs.guard.pos: [270, 0]}}
