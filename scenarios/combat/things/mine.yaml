title: A mine waits, goes off once, and is gone
rules:
  zones:
    mine: {radius: 20, lasts: 10s, once: true, effects: [{damage: 30}]}
  abilities:
    lay: {area: self, effects: [{zone: mine, from: {ahead: 100}}]}
  kits:
    player: {abilities: [lay]}
player: {facing: right}
npcs:
  first: {pos: [200, 0], passive: true}
  second: {pos: [200, 50], passive: true}
script:
  - {use: lay}
  - {at: 1s, expect: {zones: 1, npcs.first.hp: 100}}
  - {place: {who: first, pos: [110, 0]}}
  - {at: 1010ms, expect: {zones: 0, npcs.first.hp: 70}}
  - {place: {who: second, pos: [90, 10]}}
  - {at: 2s, expect: {npcs.first.hp: 70, npcs.second.hp: 100}}
