title: A repeated wave waits for the floor to be cleared each time
rules:
  abilities:
    blast: {area: circle, range: 300, damage: 100}
  kits:
    player: {abilities: [blast]}
waves:
  - {after: 200ms, repeat: 2, npcs: {rat: {pos: [100, 0], passive: true}}}
script:
  - {at: 199ms, expect: {wave: 0}}
  - {at: 1s, expect: {wave: 1, enemies: 1}}
  - {use: blast}
  - {at: 1199ms, expect: {enemies: 0, outcome: undecided}}
  - {at: 1200ms, expect: {wave: 2, enemies: 1}}
  - {use: blast}
  - {expect: {outcome: win}}
