title: A code lock gives three tries, and a minigame takes as long as the script says
tags: [world, locks]
rooms:
  hall: {size: [96, 96]}
  vault: {size: [96, 96], east_of: hall}
  lab: {size: [96, 96], south_of: hall}
  archive: {size: [96, 96], west_of: hall}
doors:
  vault_door: {between: [hall, vault], lock: pin, code: "0451"}
  archive_door: {between: [hall, archive], lock: password, code: swordfish}
  lab_door: {between: [hall, lab], lock: rfid}
script:
  - {click: vault_door}
  - {enter: "451"}
  - {enter: "0000"}
  - {expect: {hud.modal: lock, player.last_refusal: wrong_code}}
  - {snapshot: last-try}
  - {enter: "1111"}
  - {click: vault_door}
  - {expect: {hud.modal: none, player.last_refusal: locked_out, doors.vault_door.open: false}}
  - {click: archive_door}
  - {enter: swordfish}
  - {expect: {doors.archive_door.open: true}}
  - {click: lab_door}
  - {minigame: {result: failure, takes: 1s}}
  - {at: 1s, expect: {player.last_refusal: failed, hud.modal: none}}
  - {click: lab_door}
  - {minigame: {result: success, takes: 2s}}
  - {at: 2999ms, expect: {doors.lab_door.open: false, hud.modal: minigame}}
  - {at: 3s, expect: {doors.lab_door.open: true}}
