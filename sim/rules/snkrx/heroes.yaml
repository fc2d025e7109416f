# The heroes of SNKRX. A hero has each of its classes twice: as a tag, to be counted, and as a passive, for its stats.
# The tag `ballistic` marks those whom the item `ballista` serves, and `support` those whom boosts to attacks pass over.
kits:
  vagrant:
    <<: &hero {hp: 100 * 2 ^ (level - 1), speed: 75, box: [9, 9], policy: auto}
    tags: [hero, explorer, psyker, ballistic]
    passives: {hero: 1, explorer: 1, psyker: 1}
    abilities: [vagrant]
    stats: {ramming: 2}
    multiply: {damage: &wandering 1 + 10% * class_sets * (level == 3), attack_speed: *wandering}
  swordsman:
    <<: *hero
    tags: [hero, warrior]
    passives: {hero: 1, warrior: 1}
    abilities: [swordsman]
    stats: {crowd_bonus: 15%}
    multiply: {damage: 1 + (level == 3)}
  wizard:
    <<: *hero
    tags: [hero, mage, nuker, ballistic]
    passives: {hero: 1, mage: 1, nuker: 1}
    abilities: [wizard]
    stats: {chains: 2 * (level == 3)}
  magician:
    <<: *hero
    tags: [hero, mage]
    passives: {hero: 1, mage: 1}
    abilities: [magician]
    triggers: [{every: 12s, when: level == 3, effects: [{buff: quickened}]}]
  archer:
    <<: *hero
    tags: [hero, ranger, ballistic]
    passives: {hero: 1, ranger: 1}
    abilities: [archer]
  scout:
    <<: *hero
    tags: [hero, rogue, ballistic]
    passives: {hero: 1, rogue: 1}
    abilities: [scout]
    stats: {chains: "if(level == 3, 6, 3)", chain_gain: "if(level == 3, 1.25, 1)"}
  cleric:
    <<: *hero
    tags: [hero, healer, support]
    passives: {hero: 1, healer: 1}
    triggers: [{every: 8s, effects: [{times: "if(level == 3, 4, 1)", do: [{zone: stray_orbs}]}]}]
  outlaw:
    <<: *hero
    tags: [hero, warrior, rogue, ballistic]
    passives: {hero: 1, warrior: 1, rogue: 1}
    abilities: [outlaw]
    multiply: {attack_speed: "if(level == 3, 1.5, 1)"}
  blade:
    <<: *hero
    tags: [hero, warrior, nuker, ballistic]
    passives: {hero: 1, warrior: 1, nuker: 1}
    abilities: [blade]
    stats: {crowd_bonus: 33% * (level == 3)}
  elementor:
    <<: *hero
    tags: [hero, mage, nuker]
    passives: {hero: 1, mage: 1, nuker: 1}
    abilities: [elementor]
    stats: {blast_factor: 2}
    triggers:
      - event: hit
        when: level == 3 and hit.type.area
        effects: [{buff: slowed, to: target, potency: 0.4, duration: 6s}]
  bomber:
    <<: *hero
    tags: [hero, nuker, conjurer]
    passives: {hero: 1, nuker: 1, conjurer: 1}
    triggers: [{every: 8s, effects: [{zone: bomb}]}]
  stormweaver:
    <<: *hero
    tags: [hero, enchanter, support]
    passives: {hero: 1, enchanter: 1}
    triggers: [{every: 8s, effects: [{buff: infused, to: {side: allies, tag: hero}, potency: 1 + (level == 3)}]}]
  sage:
    <<: *hero
    tags: [hero, nuker, forcer, support]
    passives: {hero: 1, nuker: 1, forcer: 1}
    abilities: [sage]
  squire:
    <<: *hero
    tags: [hero, warrior, enchanter, support]
    passives: {hero: 1, warrior: 1, enchanter: 1}
    aura: {buff: squired, to: {side: allies, tag: hero}, potency: level}
  cannoneer:
    <<: *hero
    tags: [hero, ranger, nuker, ballistic]
    passives: {hero: 1, ranger: 1, nuker: 1}
    abilities: [cannoneer]
  dual_gunner:
    <<: *hero
    tags: [hero, ranger, rogue, ballistic]
    passives: {hero: 1, ranger: 1, rogue: 1}
    abilities: [dual_gunner]
  sentry:
    <<: *hero
    tags: [hero, ranger, conjurer, ballistic]
    passives: {hero: 1, ranger: 1, conjurer: 1}
    triggers: [{every: 7s, effects: [{zone: sentry}]}]
  chronomancer:
    <<: *hero
    tags: [hero, mage, enchanter, support]
    passives: {hero: 1, mage: 1, enchanter: 1}
    aura: {buff: hurried, to: {side: allies, tag: hero}}
    triggers: [{event: start, when: level == 3, effects: [{buff: warped, to: {side: allies, tag: hero}}]}]
  spellblade:
    <<: *hero
    tags: [hero, mage, rogue, ballistic]
    passives: {hero: 1, mage: 1, rogue: 1}
    triggers:
      - every: 2s / attack_speed
        effects: [{towards: {within: 100}, do: [{shoot: spiral_knife, from: {ahead: 14.4}}]}]
  psykeeper:
    <<: *hero
    tags: [hero, healer, psyker, support]
    passives: {hero: 1, healer: 1, psyker: 1}
    stats: {ramming: 2}
    triggers:
      - event: hurt
        effects:
          - zone: stray_orbs
            potency: 3
            when: floor(4 * self.damage_taken / max_hp) > floor(4 * (self.damage_taken - hit.dealt) / max_hp)
          - {damage: 2 * hit.dealt / hit.targets, type: strike, proc: 1, to: enemies, when: level == 3}
  engineer:
    <<: *hero
    tags: [hero, conjurer, ballistic]
    passives: {hero: 1, conjurer: 1}
    triggers:
      - {every: 8s, effects: [&turret {zone: turret, potency: self.buff.upgrades}]}
      - every: 24s
        when: level == 3
        effects:
          - {<<: *turret, from: {right: -16, down: 16}}
          - {<<: *turret, from: {right: 16, down: 16}}
          - {buff: upgrading}
  plague_doctor:
    <<: *hero
    tags: [hero, nuker, voider]
    passives: {hero: 1, nuker: 1, voider: 1}
    triggers:
      - every: 5s / attack_speed
        effects: [{zone: pool, radius: 24 * area_size, lasts: 12s, potency: damage * area_damage * dot_damage}]
      # The game fixes the size and damage of an area that follows a hero before any bonus counts.
      - <<: &smoulder
          every: 200ms * tick_time
          effects:
            - damage: own_damage * own_area_damage / 5
              type: dot
              proc: 1
              to: {within: 48 * own_area_size * (1 + 1% * self.buff.unleashed), reach: edge}
        when: level == 3
  barbarian:
    <<: *hero
    tags: [hero, curser, warrior]
    passives: {hero: 1, curser: 1, warrior: 1}
    abilities: [barbarian]
    triggers:
      - {event: hit, when: hit.type.area, effects: [{to: target, do: [{buff: stunned}, {buff: stun, duration: 4s}]}]}
  juggernaut:
    <<: *hero
    tags: [hero, forcer, warrior]
    passives: {hero: 1, forcer: 1, warrior: 1}
    abilities: [juggernaut]
    triggers:
      - event: hit
        when: hit.type.area
        effects:
          - {buff: shoved, to: target, potency: "random(75, 100) * knockback"}
          - {buff: battered, to: target, potency: 3 * hit.damage}
  lich:
    <<: *hero
    tags: [hero, mage]
    passives: {hero: 1, mage: 1}
    abilities: [lich]
    stats: {chains: "if(level == 3, 14, 7)"}
  cryomancer:
    <<: *hero
    tags: [hero, mage, voider]
    passives: {hero: 1, mage: 1, voider: 1}
    triggers:
      - every: 1s * tick_time
        effects:
          - to: {within: 72 * own_area_size, reach: edge}
            do:
              - {damage: 2 * own_damage * own_area_damage, type: dot, proc: 1}
              - {buff: slowed, potency: 0.4, duration: 4s, when: level == 3}
  pyromancer:
    <<: *hero
    tags: [hero, mage, nuker, voider]
    passives: {hero: 1, mage: 1, nuker: 1, voider: 1}
    triggers:
      - *smoulder
      - event: kill
        when: level == 3 and hit.type.dot
        effects:
          - {zone: shock, to: target, radius: 24 * area_size, potency: own_damage * own_area_damage * area_damage}
  corruptor:
    <<: *hero
    tags: [hero, ranger, swarmer, ballistic]
    passives: {hero: 1, ranger: 1, swarmer: 1}
    abilities: [corruptor]
  beastmaster:
    <<: *hero
    tags: [hero, rogue, swarmer, ballistic]
    passives: {hero: 1, rogue: 1, swarmer: 1}
    abilities: [beastmaster]
    triggers: [{event: hurt, when: level == 3, effects: [{zone: brood, potency: 4}]}]
  launcher:
    <<: *hero
    tags: [hero, curser, forcer]
    passives: {hero: 1, curser: 1, forcer: 1}
    abilities: [launcher]
  jester:
    <<: *hero
    tags: [hero, curser, rogue, ballistic]
    passives: {hero: 1, curser: 1, rogue: 1}
    abilities: [jester]
  assassin:
    <<: *hero
    tags: [hero, rogue, voider, ballistic]
    passives: {hero: 1, rogue: 1, voider: 1}
    abilities: [assassin]
  host:
    <<: *hero
    tags: [hero, swarmer]
    passives: {hero: 1, swarmer: 1}
    triggers: [{every: "if(level == 3, 1s, 2s)", effects: [{zone: brood, potency: 1 + (level == 3)}]}]
  carver:
    <<: *hero
    tags: [hero, conjurer, healer, support]
    passives: {hero: 1, conjurer: 1, healer: 1}
    triggers: [{every: 16s, effects: [{zone: tree}]}]
  bane:
    <<: *hero
    tags: [hero, curser, voider, support]
    passives: {hero: 1, curser: 1, voider: 1}
    abilities: [bane]
  psykino:
    <<: *hero
    tags: [hero, mage, psyker, forcer]
    passives: {hero: 1, mage: 1, psyker: 1, forcer: 1}
    triggers: [{every: 4s / attack_speed, effects: [{zone: singularity, to: {within: 160, reach: edge, pick: random}}]}]
  barrager:
    <<: *hero
    tags: [hero, ranger, forcer, ballistic]
    passives: {hero: 1, ranger: 1, forcer: 1}
    abilities: [barrager]
  highlander:
    <<: *hero
    tags: [hero, warrior]
    passives: {hero: 1, warrior: 1}
    abilities: [highlander]
    stats: {blast_factor: 6}
  fairy:
    <<: *hero
    tags: [hero, enchanter, healer, support]
    passives: {hero: 1, enchanter: 1, healer: 1}
    triggers:
      - every: 6s
        effects:
          - times: 1 + (level == 3)
            do:
              - {zone: stray_orbs}
              - buff: charmed
                to: {side: allies, tag: hero, where: not target.is.support, pick: random}
                potency: if(level == 3, 3, 2)
  priest:
    <<: *hero
    tags: [hero, healer, support]
    passives: {hero: 1, healer: 1}
    triggers:
      - {every: 12s, effects: [{zone: stray_orbs, potency: 3}]}
      - event: start
        when: level == 3
        effects: [{buff: divined, to: {side: allies, tag: hero, pick: random, count: 3}}]
  infestor:
    <<: *hero
    tags: [hero, curser, swarmer]
    passives: {hero: 1, curser: 1, swarmer: 1}
    abilities: [infestor]
  flagellant:
    <<: *hero
    tags: [hero, psyker, enchanter, support, flagellant]
    passives: {hero: 1, psyker: 1, enchanter: 1}
    multiply: {max_hp: 1 + (level == 3)}
    triggers:
      - every: 8s
        effects:
          - {damage: 2 * target.damage, to: {side: allies, tag: flagellant}}
          - {buff: zeal, to: {side: allies, tag: hero}, stacks: "if(level == 3, 3, 1)"}
  arcanist:
    <<: *hero
    tags: [hero, sorcerer, ballistic]
    passives: {hero: 1, sorcerer: 1}
    abilities: [arcanist]
  artificer:
    <<: *hero
    tags: [hero, sorcerer, conjurer, ballistic]
    passives: {hero: 1, sorcerer: 1, conjurer: 1}
    abilities: [artificer]
  witch:
    <<: *hero
    tags: [hero, sorcerer, voider]
    passives: {hero: 1, sorcerer: 1, voider: 1}
    abilities: [witch]
    stats: {chains: level == 3}
  silencer:
    <<: *hero
    tags: [hero, sorcerer, curser]
    passives: {hero: 1, sorcerer: 1, curser: 1}
    abilities: [silencer]
  vulcanist:
    <<: *hero
    tags: [hero, sorcerer, nuker]
    passives: {hero: 1, sorcerer: 1, nuker: 1}
    abilities: [vulcanist]
  warden:
    <<: *hero
    tags: [hero, sorcerer, forcer]
    passives: {hero: 1, sorcerer: 1, forcer: 1}
    abilities: [warden]
  psychic:
    <<: *hero
    tags: [hero, sorcerer, psyker]
    passives: {hero: 1, sorcerer: 1, psyker: 1}
    abilities: [psychic]
  miner:
    <<: *hero
    tags: [hero, mercenary, ballistic, support, miner]
    passives: {hero: 1, mercenary: 1}
    triggers:
      - event: buffed
        when: self.buff.found_coin
        cooldown: 1ms
        effects: [{shoot: nugget, count: "if(level == 3, 8, 4)", spread: 360, towards: {within: 100}}]
  merchant:
    <<: *hero
    tags: [hero, mercenary, support]
    passives: {hero: 1, mercenary: 1}
  usurer:
    <<: *hero
    tags: [hero, curser, mercenary, voider]
    passives: {hero: 1, curser: 1, mercenary: 1, voider: 1}
    abilities: [usurer]
  gambler:
    <<: *hero
    tags: [hero, mercenary, sorcerer]
    passives: {hero: 1, mercenary: 1, sorcerer: 1}
    abilities: [gambler]
  thief:
    <<: *hero
    tags: [hero, rogue, mercenary, ballistic]
    passives: {hero: 1, rogue: 1, mercenary: 1}
    abilities: [thief]
    stats: {chains: "if(level == 3, 10, 5)", knife_damage: 2 * damage}
    triggers:
      - {event: crit, when: level == 3, effects: [{damage: 9 * hit.damage, type: strike}, {buff: coins}]}

buffs:
  quickened: {duration: 6s, multiply: {attack_speed: 1.5}}
  hurried: {multiply: {attack_speed: 1.2}}
  warped: {duration: 3600s, multiply: {tick_time: 0.5}}
  charmed: {duration: 5980ms, multiply: {attack_speed: potency}}
  zeal: {duration: 3600s, stacking: stack, max_stacks: 1000, multiply: {damage: 1 + 4% * stacks}}
  squired:  # Its potency is the squire's level.
    multiply:
      damage: &strengthened if(potency == 3, 1.5, 1.2)
      defence: *strengthened
      attack_speed: &spurred if(potency == 3, 1.3, 1)
      speed: *spurred
  divined:
    duration: 3600s
    grants: [undying]
    triggers: [{event: hurt, when: self.hp <= 0.001, effects: [{heal: max_hp, to: self}, {remove: divined, to: self}]}]
  infused:  # Lightning leaps from each hit of a projectile: twice for each point of potency.
    duration: 4s
    triggers:
      - event: hit
        when: hit.type.shot
        effects:
          - times: 2 * potency
            do:
              - damage: hit.damage / 5
                type: strike
                proc: 1
                to: {around: target, within: 64 * potency, reach: edge, except: target, pick: random}
