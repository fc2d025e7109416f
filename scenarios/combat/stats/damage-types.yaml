title: Each type of damage has its own factors, and can be avoided
rules:
  stats: {spell_power: 1, fire_resistance: 0, evasion: 0}
  damage_types:
    normal: {avoided: target.evasion}
    fire: {dealt: spell_power, taken: 1 - target.fire_resistance}
  abilities:
    slash: {area: circle, range: 100, damage: 10}
    scorch: {area: circle, range: 100, damage: 10, type: fire}
  kits:
    player: {abilities: [slash, scorch], stats: {spell_power: 2}}
npcs:
  imp: {pos: [50, 0], passive: true, stats: {fire_resistance: 75%}}
  thief: {pos: [-50, 0], passive: true, stats: {evasion: 100%}}
script:
  - {use: slash}
  - {expect: {npcs.imp.hp: 90, npcs.thief.hp: 100}}
  - {at: 100ms, use: scorch}
  - {expect: {npcs.imp.hp: 85, npcs.thief.hp: 80}}
