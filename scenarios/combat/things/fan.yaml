title: A spread is the angle between the outermost shots, and 360 is all round
rules:
  projectiles:
    dart: {speed: 500, lasts: 400ms, damage: 10}
  abilities:
    fan: {area: self, effects: [{shoot: dart, count: 3, spread: 90}]}
    ring: {area: self, effects: [{shoot: dart, count: 4, spread: 360}]}
    parting_shot: {area: self, effects: [{shoot: dart, turn: 180}]}
  kits:
    player: {abilities: [fan, ring, parting_shot]}
player: {facing: right}
npcs:
  east: {pos: [100, 0], passive: true}
  north_east: {pos: [70, -70], passive: true}
  south_east: {pos: [70, 70], passive: true}
  south: {pos: [0, 100], passive: true}
  west: {pos: [-100, 0], passive: true}
script:
  - {use: fan}
  - {at: 500ms, expect: {npcs.east.hp: 90, npcs.north_east.hp: 90, npcs.south_east.hp: 90, npcs.south.hp: 100}}
  - {use: ring}
  - {at: 1s, expect: {npcs.east.hp: 80, npcs.south_east.hp: 90, npcs.south.hp: 90, npcs.west.hp: 90}}
  - {use: parting_shot}
  - {at: 1500ms, expect: {npcs.east.hp: 80, npcs.west.hp: 80}}
