title: An effect can start in the middle of a selection, at the aim or at its target, and be aimed at a place
rules:
  projectiles:
    dart: {speed: 1000, damage: 5}
  abilities:
    quake: {area: self, effects: [{damage: 10, from: {of: enemies}, to: {within: 10}}]}
    meteor: {key: LeftClick, area: self, effects: [{damage: 20, from: aim, to: {within: 10}}]}
    ambush: {area: self, effects: [{shoot: dart, from: {ahead: 400}, towards: source}]}
  kits:
    player: {abilities: [quake, meteor, ambush]}
player: {facing: right}
npcs:
  a: {pos: [100, 0], passive: true}
  b: {pos: [200, 0], passive: true}
  c: {pos: [300, 0], passive: true}
script:
  - {use: quake}
  - {expect: {npcs.a.hp: 100, npcs.b.hp: 90, npcs.c.hp: 100}}
  - {at: 10ms, click: [105, 0]}
  - {expect: {npcs.a.hp: 80, npcs.b.hp: 90}}
  - {at: 20ms, use: ambush}
  - {at: 500ms, expect: {npcs.a.hp: 80, npcs.c.hp: 95}}
