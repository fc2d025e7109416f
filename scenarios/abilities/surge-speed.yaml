title: Surge makes a walk 40% quicker for four seconds
tags: [swordsman]
rules: swordsman
script:
  - {hold: D}
  - {press: Space}
  - {at: 1s, expect: {player.pos: [210, 0], player.buffs.surge.left: 3s}}
  # The buff is over by the step at 4 s: 399 steps of 2.1 px, and 101 of 1.5.
  - {at: 5s, expect: {player.pos: [989, 0], player.buffs.surge.stacks: 0}}
