title: A trigger can fire every third time, or rest after firing
rules:
  passives:
    third_strike: {triggers: [{event: hit, nth: 3, effects: [{damage: 100}]}]}
    spark: {triggers: [{event: hit, cooldown: 250ms, effects: [{damage: 10}]}]}
  abilities:
    poke: {area: single, range: 100, damage: 1}
  kits:
    player: {abilities: [poke], passives: {third_strike: 1, spark: 1}}
npcs:
  a: {pos: [50, 0], passive: true, hp: 1000}
script:
  - {use: poke}
  - {expect: {npcs.a.hp: 989}}
  - {at: 100ms, use: poke}
  - {expect: {npcs.a.hp: 988}}
  - {at: 249ms, use: poke}
  - {expect: {npcs.a.hp: 887}}
  - {at: 250ms, use: poke}
  - {expect: {npcs.a.hp: 876}}
