title: No key reaches the game while a text field has the focus
tags: [modes]
script:
  - focus: text
  - press: P
  - hold: D
  - {at: 500ms, expect: {hud.modal: none, player.pos: [0, 0], player.last_refusal: typing}}
