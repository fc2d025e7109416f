title: A table counts from 1 and holds at its ends, and a stat keeps within its limits
rules:
  tables: {threat: [10, 25, 70]}
  stats:
    level: 1
    power: threat[level]
    haste: {base: level * 2, min: 1, max: 5}
npcs:
  low: {pos: [50, 0], stats: {level: 0}}
  mid: {pos: [100, 0], stats: {level: 2}}
  high: {pos: [150, 0], stats: {level: 9}}
script:
  - {expect: {player.stats.power: 10, npcs.low.stats.power: 10, npcs.mid.stats.power: 25, npcs.high.stats.power: 70}}
  - {expect: {npcs.low.stats.haste: 1, npcs.mid.stats.haste: 4, npcs.high.stats.haste: 5}}
