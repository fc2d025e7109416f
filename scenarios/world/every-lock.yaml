title: A key lock takes a pick, a code three tries, and the rest a minigame
extends: ../_both-games.yaml
golden: none
rooms:
  r0: {size: [200, 96]}
  r1: {size: [200, 96], east_of: r0}
  r2: {size: [200, 96], east_of: r1}
  r3: {size: [200, 96], east_of: r2}
  r4: {size: [200, 96], east_of: r3}
  r5: {size: [200, 96], east_of: r4}
  r6: {size: [200, 96], east_of: r5}
  r7: {size: [200, 96], east_of: r6}
doors:
  key: {between: [r0, r1], lock: key, key: brass_key}
  pin: {between: [r1, r2], lock: pin, code: "12"}
  password: {between: [r2, r3], lock: password, code: ab}
  rfid: {between: [r3, r4], lock: rfid}
  biometric: {between: [r4, r5], lock: biometric}
  bluetooth: {between: [r5, r6], lock: bluetooth}
  minigame: {between: [r6, r7], lock: minigame}
player: {pos: [170, 48], facing: right}
script:
  - {press: E}
  - {expect: {player.last_refusal: locked}}
  - {give: lockpick}
  - {press: E}
  - {expect: {doors.key.open: true}}
  - {place: {who: player, pos: [370, 48]}}
  - {press: E}
  - {repeat: 3, steps: [{expect: {hud.modal: lock}}, {enter: wrong}]}
  - {expect: {hud.modal: none, doors.pin.open: false}}
  - {place: {who: player, pos: [570, 48]}}
  - {press: E}
  - {repeat: 3, steps: [{expect: {hud.modal: lock}}, {enter: wrong}]}
  - {expect: {hud.modal: none, doors.password.open: false}}
  - {place: {who: player, pos: [770, 48]}}
  - {press: E}
  - {minigame: {result: success, takes: 1s}}
  - {after: 1s, expect: {doors.rfid.open: true}}
  - {place: {who: player, pos: [970, 48]}}
  - {press: E}
  - {minigame: {result: success, takes: 1s}}
  - {after: 1s, expect: {doors.biometric.open: true}}
  - {place: {who: player, pos: [1170, 48]}}
  - {press: E}
  - {minigame: {result: success, takes: 1s}}
  - {after: 1s, expect: {doors.bluetooth.open: true}}
  - {place: {who: player, pos: [1370, 48]}}
  - {press: E}
  - {minigame: {result: success, takes: 1s}}
  - {after: 1s, expect: {doors.minigame.open: true}}
