title: A zone that follows moves with whoever it was laid on
rules:
  zones:
    halo: {radius: 40, lasts: 2s, every: 1s, follows: true, effects: [{damage: 10}]}
    puddle: {radius: 40, lasts: 2s, every: 1s, effects: [{damage: 1}]}
  abilities:
    cast: {area: self, effects: [{zone: halo}, {zone: puddle}]}
  kits:
    player: {abilities: [cast]}
npcs:
  here: {pos: [30, 0], passive: true}
  there: {pos: [230, 0], passive: true}
script:
  - {use: cast}
  - {at: 1s, expect: {npcs.here.hp: 89, npcs.there.hp: 100}}
  - {place: {who: player, pos: [200, 0]}}
  - {at: 2s, expect: {npcs.here.hp: 88, npcs.there.hp: 90, zones: 0}}
