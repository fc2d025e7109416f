title: A projectile passes as many bodies as it pierces, and spares its maker's team
rules:
  projectiles:
    spear: {speed: 1000, damage: 10, pierce: 2}
  abilities:
    throw: {area: self, effects: [{shoot: spear}]}
  kits:
    player: {abilities: [throw]}
player: {facing: right}
npcs:
  friend: {team: player, pos: [30, 0], passive: true}
  a: {pos: [60, 0], passive: true}
  b: {pos: [90, 0], passive: true}
  c: {pos: [120, 0], passive: true}
  d: {pos: [150, 0], passive: true}
script:
  - {use: throw}
  - {at: 100ms, expect: {projectiles: 1, npcs.b.hp: 90, npcs.c.hp: 100}}  # It meets c after 120 - 9 - 2 = 109 px.
  - {at: 110ms, expect: {projectiles: 0, npcs.c.hp: 90}}
  - {at: 500ms, expect: {npcs.friend.hp: 100, npcs.a.hp: 90, npcs.d.hp: 100}}
