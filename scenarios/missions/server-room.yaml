title: Break into the server room
tags: [world, mission]
rules: break-escape-plus
rooms:
  lobby: {size: [256, 192], label: Lobby}
  office: {size: [256, 192], east_of: lobby, label: Office}
  servers: {size: [192, 160], south_of: office, label: Server room}
doors:
  office_door: {between: [lobby, office], lock: key, key: key}
  server_door: {between: [office, servers], lock: pin, code: "2600"}
objects:
  counter: {kind: furniture, room: lobby, pos: [128, 96], box: [24, 80]}
  desk: {kind: furniture, room: office, pos: [128, 60], box: [80, 20]}
  seat: {kind: chair, room: office, pos: [200, 60]}
  rack: {kind: furniture, room: servers, pos: [150, 110], box: [24, 50]}
  key: {kind: item, room: lobby, pos: [200, 40]}
  backups: {kind: item, room: servers, pos: [50, 120]}
player: {room: lobby, pos: [40, 96], character: hacker, items: [medkit]}
npcs:
  receptionist: {room: lobby, pos: [40, 160], protection: full}
  guard:
    room: office
    pos: [200, 140]
    hp: 50
    items: [notepad]
    patrol: {waypoints: [[200, 140], [60, 140]], dwell: 1s}
objectives:
  find_key: {label: Find the office key, gain: key}
  guard_down: {label: Deal with the guard, knockout: guard}
  get_in: {label: Get into the server room, enter: servers}
  backups: {label: Take the backups, gain: backups}
script:
  - {click: key}
  - {at: 2s, click: key}
  - {expect: {player.items: [medkit, key], hud.objective: guard_down}}
  - {click: office_door}
  - {at: 3s, click: office_door}
  - {move_to: guard}
  - {at: 5s, expect: {player.room: office}}
  - {move_to: guard}
  - {press: Q}
  # Jab, jab, cross: 10 + 10 + 38.
  - {at: 6s, click: guard}
  - {at: 6500ms, click: guard}
  - {at: 6850ms, press: Q}
  - {at: 6900ms, click: guard}
  - {at: 7s, snapshot: the-finisher}
  - {at: 7500ms, expect: {npcs.guard.ko: true, player.hp: 100}}
  - {press: Q}
  - {click: server_door}
  - {at: 9s, click: server_door}
  - {enter: "2600"}
  - {click: backups}
  - {at: 12s, click: backups}
  - {expect: {player.room: servers, objectives.backups.done: true, hud.objective: none}}
