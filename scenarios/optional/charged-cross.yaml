title: A held cross gains up to double damage over a second
tags: [optional]
set: {abilities.cross.hold_time: 1s}
player: {mode: cross, facing: right}
npcs:
  dummy: {pos: [24, 0], passive: true, hp: 200}
script:
  - {hold: E}
  - {at: 400ms, snapshot: charging}
  - {release: E}
  - {at: 1s, expect: {npcs.dummy.hp: 165}}
  - {hold: dummy}
  - {at: 5s, release: dummy}
  - {at: 5600ms, expect: {npcs.dummy.hp: 115}}
  - {at: 7s, click: dummy}
  - {at: 7600ms, expect: {npcs.dummy.hp: 90}}
