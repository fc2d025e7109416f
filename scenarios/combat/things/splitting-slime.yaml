title: What a foe summons as it falls keeps the fight going
rules:
  abilities:
    blast: {area: circle, range: 300, damage: 10}
  kits:
    player: {abilities: [blast]}
    slime: {hp: 10, passive: true, triggers: [{event: knockout, effects: [{summon: droplet, count: 2}]}]}
    droplet: {hp: 10, passive: true}
npcs:
  slime: {kit: slime, pos: [100, 0]}
script:
  - {use: blast}
  - {expect: {npcs.slime.ko: true, enemies: 2, outcome: undecided}}
  - {at: 100ms, use: blast}
  - {expect: {enemies: 0, outcome: win}}
