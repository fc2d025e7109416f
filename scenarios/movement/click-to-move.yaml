title: A click on the floor walks there, until a movement key cancels it
tags: [movement]
script:
  - click: [90, 120]
  - {at: 500ms, expect: {player.pos: [45, 60], player.facing: down-right}}
  - {at: 1s, expect: {player.pos: [90, 120], player.animation: idle}}
  - {at: 2s, click: [390, 120]}
  - {at: 3s, press: W}
  - {at: 4s, expect: {player.pos: [240, 120], player.facing: up}}
