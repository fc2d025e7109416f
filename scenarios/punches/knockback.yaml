title: As shipped, a punch pushes its target 5 px and an NPC's pushes the player 3 px
tags: [punches, shipped]
rules: break-escape-shipped
player: {mode: jab}
npcs:
  guard: {pos: [12, 16], hostile: true}
script:
  - click: guard
  # Away along 3-4-5, so 3 px across and 4 px down.
  - {at: 250ms, expect: {npcs.guard.pos: [15, 20]}}
  - {at: 1250ms, expect: {player.hp: 90, player.pos: [-2, -2]}}
