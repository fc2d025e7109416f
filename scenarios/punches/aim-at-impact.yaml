title: A punch lands with the position and facing of its impact
tags: [punches]
player: {mode: cross, facing: left}
npcs:
  behind: {pos: [-24, 0], passive: true}
  ahead: {pos: [130, 0], passive: true}
script:
  - use: punch
  - hold: D
  # 600 ms at 150 px/s is 90 px, which leaves the NPC 40 px ahead.
  - {at: 600ms, expect: {player.pos: [90, 0], npcs.ahead.hp: 75, npcs.behind.hp: 100}}
