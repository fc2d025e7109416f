title: A punch names its animation, then the player is idle again
tags: [punches]
player: {mode: jab}
script:
  - press: E
  - {at: 299ms, expect: {player.animation: lead-jab_south}}
  - {at: 300ms, expect: {player.animation: idle}}
  - {at: 1500ms, mode: cross}
  - click: [30, -30]
  - expect: {player.animation: cross-punch_north-east}
  - {at: 2100ms, expect: {player.animation: idle}}
