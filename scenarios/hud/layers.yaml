title: A click goes to the top layer under it, and empty parts of the bar swallow it
tags: [hud]
script:
  - click: {screen: [76, 700]}
  - {at: 500ms, expect: {player.pos: [0, 0]}}
  # The camera is centred on the player, so this is 75 px to the right of them.
  - click: {screen: [715, 360]}
  - {at: 1s, expect: {player.pos: [75, 0]}}
  - click: {screen: [1240, 680]}
  - expect: {player.mode: jab}
  - press: P
  - click: {screen: [1240, 680]}
  - expect: {player.mode: jab}
