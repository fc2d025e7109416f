title: With frames and pushing, a walker shoves a body along at half speed, until a wall stops both
tags: [movement]
set: {movement.frame_rate: 50, movement.pushing: true}
rooms:
  hall: {size: [208, 100]}
player: {pos: [41, 50]}
npcs:
  crate: {pos: [90, 50], passive: true}
script:
  # The key is read in the frame at 20 ms. Ten frames of 3 px then close the gap of 30 px.
  - {at: 1ms, hold: D}
  - {at: 220ms, expect: {player.pos: [71, 50], npcs.crate.pos: [90, 50]}}
  - {at: 620ms, expect: {player.pos: [101, 50], npcs.crate.pos: [120, 50]}}
  # The floor ends at 200, and the boxes are 20 and 18 px wide.
  - {at: 3s, expect: {player.pos: [171, 50], npcs.crate.pos: [190, 50]}}
