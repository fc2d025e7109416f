title: A policy pays its reaction once for an ability that repeats
rules:
  abilities:
    zap: {area: single, range: 100, damage: 10, cooldown: 100ms, auto_repeat: true}
  kits:
    player: {abilities: [zap]}
player: {policy: {reaction: 300ms}}
npcs:
  a: {pos: [50, 0], passive: true}
script:
  - {at: 299ms, expect: {npcs.a.hp: 100}}
  - {at: 1199ms, expect: {npcs.a.hp: 10}}  # Nine shots, from 300 ms to 1100 ms.
  - {at: 1201ms, expect: {outcome: win}}
