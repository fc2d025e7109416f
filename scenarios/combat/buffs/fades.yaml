title: A buff that fades loses strength at each tick
rules:
  stats: {power: 0}
  buffs:
    rush: {duration: 4s, every: 1s, fades: true, add: {power: 40}}
  abilities:
    shout: {area: self, effects: [{buff: rush}]}
  kits:
    player: {abilities: [shout]}
script:
  - {use: shout}
  - {at: 999ms, expect: {player.stats.power: 40}}
  - {at: 1s, expect: {player.stats.power: 30}}
  - {at: 3s, expect: {player.stats.power: 10}}
  - {at: 4s, expect: {player.stats.power: 0}}
