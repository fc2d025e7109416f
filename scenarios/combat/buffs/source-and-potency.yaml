title: A buff reads whoever applied it, and the potency that it was given
rules:
  stats: {power: 1}
  buffs:
    burn: {duration: 1s, every: 1s, tick: [{damage: source.power * potency}]}
  abilities:
    ignite: {area: single, range: 100, effects: [{buff: burn, to: target, potency: 3, duration: 2s}]}
  kits:
    player: {abilities: [ignite], stats: {power: 5}}
npcs:
  a: {pos: [50, 0], passive: true}
script:
  - {use: ignite}
  - {at: 3s, expect: {npcs.a.hp: 70}}  # Two ticks of 5 x 3.
