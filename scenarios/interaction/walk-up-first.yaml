title: A click on something out of reach walks to 24 px short of it, without acting
tags: [interaction]
npcs:
  clerk: {pos: [99, 0]}
script:
  - click: clerk
  - {at: 490ms, expect: {player.animation: walk_east}}
  - {at: 500ms, expect: {player.pos: [75, 0], player.animation: idle, hud.modal: none}}
  - click: clerk
  - expect: {hud.modal: chat}
