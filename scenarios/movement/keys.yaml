title: Keys walk at 150 px/s and run at 225, and diagonals are no faster
extends: ../_both-games.yaml
tags: [movement]
script:
  - hold: D
  - {at: 1s, expect: {player.pos: [150, 0], player.facing: right}}
  - hold: Shift
  - {at: 2s, expect: {player.pos: [375, 0]}}
  - release: Shift
  - hold: Up
  - {at: 3s, expect: {player.pos: [481, -106], player.facing: up-right}}
  - release: D
  - release: Up
  - {at: 4s, expect: {player.pos: [481, -106], player.animation: idle}}
