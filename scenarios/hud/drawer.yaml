title: Below 480 px the inventory is a drawer, and the hearts move above the bar
tags: [hud]
viewport: [320, 480]
player: {items: [a, b, c, d, e, f]}
script:
  - expect: {hud.inventory.visible: 0}
  - snapshot: closed
  - click: hud.drawer
  - expect: {hud.inventory.visible: 5, hud.inventory.scrolls: true}
