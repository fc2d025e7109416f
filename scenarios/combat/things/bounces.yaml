title: A projectile bounces off a solid as often as it may, and hits a body twice only if it says so
rules:
  projectiles:
    ball: {speed: 500, lasts: 5s, damage: 10, pierce: 9, bounces: 1, hits_again: true}
    pebble: {speed: 500, lasts: 5s, damage: 1, pierce: 9, bounces: 1}
  abilities:
    throw: {area: self, effects: [{shoot: ball}, {shoot: pebble}]}
  kits:
    player: {abilities: [throw]}
player: {facing: right}
objects:
  east: {kind: furniture, pos: [110, 0], box: [20, 100]}
  west: {kind: furniture, pos: [-110, 0], box: [20, 100]}
npcs:
  ahead: {pos: [50, 0], passive: true}
  behind: {pos: [-50, 0], passive: true}
script:
  - {use: throw}
  - {at: 200ms, expect: {npcs.ahead.hp: 89, npcs.behind.hp: 100}}  # They turn at x = 98.
  - {at: 590ms, expect: {npcs.ahead.hp: 79, npcs.behind.hp: 89, projectiles: 2}}
  - {at: 600ms, expect: {projectiles: 0}}  # 196 px back at 5 px a step is 40 steps.
