title: Tab visits the avatar, the inventory and the toggle; arrows scroll the inventory
tags: [hud]
viewport: [480, 320]
player: {items: [key, keycard, phone]}
script:
  - press: Tab
  - expect: {hud.focus: avatar}
  - press: Tab
  - press: Right
  - press: Right
  - expect: {hud.focus: item.phone, hud.inventory.visible: 2, player.facing: down}
  - snapshot: scrolled-to-the-end
  - press: Tab
  - press: Space
  - expect: {hud.focus: mode, player.mode: jab}
  - hold: Shift
  - press: Tab
  - {at: 200ms, expect: {hud.focus: item.keycard}}
