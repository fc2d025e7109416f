title: A key lock takes its key or a lockpick, and the mode and items come along
tags: [world, locks]
rooms:
  lobby: {size: [160, 128]}
  office: {size: [160, 128], east_of: lobby}
  store: {size: [160, 128], south_of: lobby}
doors:
  office_door: {between: [lobby, office], lock: key, key: office_key}
  store_door: {between: [lobby, store], lock: key, key: store_key}
player: {pos: [110, 100]}
script:
  - {move_to: [240, 64]}
  - {expect: {player.last_refusal: unreachable}}
  - {click: office_door}
  - {expect: {player.last_refusal: locked, doors.office_door.open: false}}
  - {give: office_key}
  - {click: office_door}
  - {click: store_door}
  - {expect: {doors.office_door.open: true, doors.store_door.open: false}}
  - {give: lockpick}
  - {click: store_door}
  - {mode: cross}
  - {move_to: [240, 64]}
  - at: 2s
    expect: {doors.store_door.open: true, player.room: office, player.mode: cross, player.items: [office_key, lockpick]}
