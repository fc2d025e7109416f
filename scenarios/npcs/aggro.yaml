title: Only an NPC under 400 px away gives chase
extends: ../_both-games.yaml
tags: [npcs]
npcs:
  near: {pos: [399, 0], hostile: true}
  far: {pos: [-400, 0], hostile: true}
script:
  - {at: 1s, expect: {npcs.near.pos: [279, 0], npcs.far.pos: [-400, 0]}}
