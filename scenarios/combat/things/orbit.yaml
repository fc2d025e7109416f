title: An orbiting projectile circles its maker clockwise, and hits once in each lap
# A lap of radius 50 is 314 px, so it takes a second.
rules:
  projectiles:
    orb: {speed: 314, orbit: 50, lasts: 2500ms, damage: 10, pierce: 99, hits_again: true}
  abilities:
    conjure: {area: self, effects: [{shoot: orb}]}
  kits:
    player: {abilities: [conjure]}
player: {facing: right}
npcs:
  below: {pos: [0, 50], passive: true}
  above: {pos: [0, -50], passive: true}
  inside: {pos: [-20, 0], passive: true}
script:
  - {use: conjure}
  - {at: 250ms, expect: {npcs.below.hp: 90, npcs.above.hp: 100}}
  - {at: 750ms, expect: {npcs.below.hp: 90, npcs.above.hp: 90}}
  - {at: 2500ms, expect: {npcs.below.hp: 70, npcs.above.hp: 80, npcs.inside.hp: 100, projectiles: 0}}
