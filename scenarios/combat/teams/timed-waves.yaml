title: A wave with a time comes whoever still stands, and repeats at its interval
rules:
  kits:
    rat: {hp: 10 * wave, passive: true}
npcs:
  first: {pos: [50, 0], passive: true}
waves:
  - {at: 1s, after: 500ms, repeat: 3, npcs: {rat: {kit: rat, pos: [100, 0], count: 2}}}
script:
  - {at: 999ms, expect: {wave: 0, enemies: 1}}
  - {at: 1s, expect: {wave: 1, enemies: 3, npcs.rat_1.hp: 10}}
  - {at: 1500ms, expect: {wave: 2, enemies: 5, npcs.rat_3.hp: 20}}
  - {at: 3s, expect: {wave: 3, enemies: 7}}
