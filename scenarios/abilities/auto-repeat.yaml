title: An ability that repeats fires for as long as its button is held
rules:
  abilities:
    zap: {key: F, area: single, range: 100, damage: 10, cooldown: 300ms, auto_repeat: true}
  kits:
    player: {abilities: [zap]}
npcs:
  a: {pos: [50, 0], passive: true}
script:
  - {hold: F}
  - {at: 899ms, expect: {npcs.a.hp: 70}}
  - {at: 1s, release: F}
  - {at: 2s, expect: {npcs.a.hp: 60}}
