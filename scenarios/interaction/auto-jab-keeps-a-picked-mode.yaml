title: A mode picked during an auto-jab stands
tags: [interaction, modes]
objects:
  seat: {kind: chair, pos: [-50, 0]}
script:
  - click: [-48, 2]
  - expect: {player.mode: jab, player.facing: left, player.uses: 1}
  - {at: 50ms, mode: cross}
  - {at: 300ms, expect: {player.mode: cross, hud.mode.label: CROSS}}
