title: Repeats take the nearest in turn, even when each knocks its target out
rules: swordsman
npcs:
  e1: {pos: [50, 0], passive: true, hp: 30}
  e2: {pos: [-60, 0], passive: true, hp: 30}
  e3: {pos: [0, 70], passive: true, hp: 30}
  e4: {pos: [0, -80], passive: true, hp: 30}
  e5: {pos: [70, 70], passive: true, hp: 30}
  e6: {pos: [-80, 80], passive: true, hp: 30}
  e7: {pos: [100, -100], passive: true, hp: 30}
script:
  - {press: R}
  - {at: 200ms, expect: {npcs.e1.ko: true, npcs.e2.ko: true, npcs.e3.ko: false}}
  - {at: 1s, expect: {npcs.e2.ko: true, npcs.e5.ko: true, npcs.e7.ko: false}}
