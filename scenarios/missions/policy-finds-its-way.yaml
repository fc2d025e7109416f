title: A policy fetches a key, opens the door and finds the guard
tags: [world, mission]
rooms:
  lobby: {size: [256, 192]}
  office: {size: [256, 192], east_of: lobby}
doors:
  office_door: {between: [lobby, office], lock: key, key: key}
objects:
  counter: {kind: furniture, pos: [128, 96], box: [24, 80]}
  key: {kind: item, pos: [30, 170]}
player: {pos: [40, 40], policy: skilled}
npcs:
  guard: {room: office, pos: [220, 30], hostile: true}
script:
  - {at: 300ms, expect: {npcs.guard.pos: [476, 30], doors.office_door.open: false}}
  - {at: 4s, expect: {player.items: [key], doors.office_door.open: true}}
fights: 100
bands: {win_rate: "> 95%"}
