title: Hovering brightens the toggle, and holding it sinks it until the release clicks it
tags: [hud]
player: {items: [keycard]}
script:
  - hover: hud.item.keycard
  - expect: {hud.tooltip: keycard}
  - hover: hud.mode
  - expect: {hud.mode.border: "#66ff66", hud.tooltip: none}
  - hold: hud.mode
  - expect: {player.mode: interact}
  - snapshot: pressed
  - release: hud.mode
  - hover: none
  - {at: 200ms, expect: {player.mode: jab, hud.mode.border: "#00ccff"}}
