title: A stat follows health and the count of foes at once, and health keeps its share of the maximum
rules:
  stats:
    fury: 100 - self.hp_percent
    nerve: 10 * enemies.beast + enemies
  buffs:
    giant: {duration: 1s, multiply: {max_hp: 3}}
  abilities:
    grow: {area: self, effects: [{buff: giant}]}
  kits:
    player: {abilities: [grow]}
    wolf: {tags: [beast], passive: true}
npcs:
  wolf: {kit: wolf, pos: [50, 0]}
  bandit: {pos: [100, 0], passive: true}
script:
  - {expect: {player.stats.fury: 0, player.stats.nerve: 12}}
  - {damage: {who: player, amount: 40}}
  - {damage: {who: wolf, amount: 100}}
  - {expect: {player.stats.fury: 40, player.stats.nerve: 1}}
  - {use: grow}
  - {expect: {player.hp: 180, player.max_hp: 300}}
  - {at: 1s, expect: {player.hp: 60, player.max_hp: 100}}
