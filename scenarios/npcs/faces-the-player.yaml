title: A friendly NPC faces a player within 96 px
extends: ../_both-games.yaml
tags: [npcs]
npcs:
  near: {pos: [96, 0]}
  far: {pos: [0, 97]}
script:
  - {at: 1ms, expect: {npcs.near.facing: left, npcs.far.facing: down}}
