title: On a narrow viewport the cards stand in one column, and the page scrolls
tags: [arcade]
arcade: default
viewport: [360, 640]
script:
  - {at: 300ms, expect: {page.columns: 1, page.card.sable.rect: [16, 76, 328, 164], page.card.ember.rect: [16, 256, 328, 164]}}
  - click: game.gauntlet
  - expect: {page.overlay: gauntlet, page.scroll: "> 0"}
  - click: overlay.pick.zephyr
  - snapshot: overlay
  - click: overlay.start
  - expect: {characters.zephyr.games: 1, characters.zephyr.xp: 20..30}
  - {at: 4s, scroll: -100000}
  - expect: {page.scroll: 0}
  - resize: [660, 640]
  - expect: {page.columns: 2}
