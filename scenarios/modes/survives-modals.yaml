title: A modal blocks the mode key and the world, and leaves the mode as it was
tags: [modes, modals]
player: {mode: jab}
script:
  - press: P
  - press: Q
  - expect: {player.mode: jab, player.last_refusal: modal}
  - click: [40, 0]
  - click: hud.mode
  - expect: {player.uses: 0, player.facing: down, player.mode: jab}
  - click: hud.close
  - click: [40, 0]
  - expect: {hud.modal: none, player.uses: 1, player.facing: right}
