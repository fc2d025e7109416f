title: Bodies block each other, but nobody is held in an overlap that they start in
tags: [world]
npcs:
  near: {pos: [5, 0], passive: true}
  far: {pos: [100, 0], passive: true}
script:
  - {hold: D}
  # Half of 18 and half of 20 short of the far one.
  - {at: 1s, expect: {player.pos: [81, 0], npcs.near.pos: [5, 0], npcs.far.pos: [100, 0]}}
