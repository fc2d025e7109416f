title: As shipped, a punch that lands at a think pushes its target for one frame, and so does an NPC's
tags: [punches, shipped]
rules: break-escape-shipped
player: {mode: jab}
npcs:
  guard: {pos: [12, 16], hostile: true}
script:
  - click: guard
  # Away along 3-4-5, at 250 px/s for 1/60 s: 2.5 px across and 3.3 px down.
  - {at: 250ms, expect: {npcs.guard.pos: [15, 19]}}
  # Back along the same line at 200 px/s: 2 px and 2.7 px.
  - {at: 1250ms, expect: {player.hp: 90, player.pos: [-2, -3]}}
