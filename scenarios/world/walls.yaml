title: Walls and furniture stop a walker, who slides along them
tags: [world]
rooms:
  hall: {size: [200, 100]}
objects:
  desk: {kind: furniture, pos: [150, 50], box: [20, 40]}
player: {pos: [50, 50]}
script:
  - {hold: D}
  # The desk begins at 140, and the player's box is 18 wide.
  - {at: 1s, expect: {player.pos: [131, 50], player.room: hall, rooms.hall.rect: [0, 0, 200, 100]}}
  - {hold: W}
  # Up along the desk, past its top, and into the corner: the walls are 8 thick.
  - {at: 3s, expect: {player.pos: [183, 13]}}
