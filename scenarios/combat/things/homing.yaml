title: A homing projectile turns to a foe whom a straight one misses
rules:
  projectiles:
    missile: {speed: 200, damage: 10, homing: 360}
    dart: {speed: 200, damage: 1}
  abilities:
    fire: {area: self, effects: [{shoot: missile}, {shoot: dart}]}
  kits:
    player: {abilities: [fire]}
player: {facing: right}
npcs:
  a: {pos: [0, 150], passive: true}
script:
  - {use: fire}
  - {at: 700ms, expect: {npcs.a.hp: 100}}  # Even the straight way is 143 px.
  - {at: 1s, expect: {npcs.a.hp: 90, projectiles: 1}}
  - {at: 2s, expect: {npcs.a.hp: 90, projectiles: 0}}
