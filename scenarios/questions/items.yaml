title: A duellist with eight items to choose from
tags: [balance]
rules:
  decimals: 1
  stats: {level: 1, power: 8 + 2 * level, haste: 1, armour: 0, crit: 5%, crit_power: 150%}
  damage_types:
    normal: {taken: 100 / (100 + target.armour)}
  buffs:
    bleed: {duration: 3s, every: 1s, stacking: separate, tick: [{damage: 2}]}
  passives:
    whetstone: {increase: {power: 4% * stacks}}
    grindstone: {increase: {power: 8% * stacks}}
    gloves: {increase: {haste: 6% * stacks}}
    buckler: {add: {armour: 10 * stacks}}
    lens: {add: {crit: 20% * stacks}}
    fang: {triggers: [{event: crit, effects: [{heal: 8 * stacks}]}]}
    glass_blade: {multiply: {power: 1.2 ^ stacks, max_hp: 0.7 ^ stacks}}
    boots: {increase: {speed: 10% * stacks}}
  abilities:
    slash:
      {area: single, range: 40, damage: 0.7 * power..1.3 * power, cooldown: 1s / haste, hit_chance: 80%,
       crit_chance: crit, crit_multiplier: crit_power}
    maul: {area: single, range: 40, damage: 8..22, cooldown: 1500ms, windup: 500ms, hit_chance: 75%}
    rend: {area: single, range: 40, damage: 2, cooldown: 4s, windup: 200ms, effects: [{buff: bleed, to: target}]}
  kits:
    player: {hp: 100, abilities: [slash]}
    ogre: {hp: 95, abilities: [maul, rend]}
player: {policy: {}, stats: {level: 1}}
npcs:
  ogre: {kit: ogre, pos: [30, 0], hostile: true, policy: {}}
script:
  - {expect: {player.stats.power: 10, player.stats.crit: 0.05, npcs.ogre.max_hp: 95}}
  - {at: 499ms, expect: {player.uses: 1, player.hp: 100}}  # The maul lands at 500 ms.
metrics:
  close_calls: won and self.hp_percent < 20
  ogre_left: {value: target.hp, when: lost, better: lower}
fights: 2000
bands: {win_rate: 30%..50%, close_calls: "> 10%"}
