# The items of SNKRX. Stacks are the item's level, and whoever holds one shares it with the party.
# An item with nothing but `shared` is read, as `passive.NAME`, by the rule that its comment names.
passives:
  # Stats.
  centipede: {shared: true, multiply: {speed: 1 + 10% * stacks * self.is.hero}}
  amplify: {shared: true, multiply: {area_damage: &tier 1 + (5% + 15% * stacks) * self.is.hero}}
  magnify: {shared: true, multiply: {area_size: *tier}}
  resonance: {shared: true, add: {resonance: 1% + 2% * stacks}}
  ballista: {shared: true, multiply: {damage: 1 + (5% + 15% * stacks) * self.is.ballistic}}
  call_of_the_void: {shared: true, multiply: {dot_damage: 1 + 30% * stacks}}
  chronomancy: {shared: true, multiply: {attack_speed: 1 + (5% + 10% * stacks) * self.is.mage}}
  dividends: {shared: true, multiply: {damage: 1 + gold / 100 * self.is.mercenary}}
  berserking:
    shared: true
    multiply: {attack_speed: "if(self.is.warrior, 1 + (25% + 25% * stacks) * (1 - self.hp / max_hp), 1)"}
  assassination:  # A critical hit deals 8, 10 or 12 times what a hit did before it was halved.
    shared: true
    multiply: {knife_damage: 0.5, crit_power: 3 + stacks}
  flying_daggers: {shared: true, add: {chains: (1 + stacks) * self.is.rogue}}
  ultimatum: {shared: true, multiply: {chain_gain: 1 + 10% * stacks}}
  divine_machine_arrow: {shared: true, add: {seek_chance: 10% * stacks * self.is.ranger}}
  malediction: {shared: true, add: {curse_targets: 2 * stacks - 1}}
  hive: {shared: true, add: {critter_health: stacks}}

  # Places in the snake.
  speed_3: {shared: true, multiply: {attack_speed: "if(position == 3, 1.5, 1)"}}
  damage_4: {shared: true, multiply: {damage: "if(position == 4, 1.3, 1)"}}
  shoot_5:
    shared: true
    triggers:
      - every: 330ms
        when: position == 5
        effects: [&aimed_dart {zone: barrage, towards: {of: {within: 96, reach: edge, pick: nearest}}}]
  death_6: {shared: true, triggers: [{every: 3s, when: position == 6, effects: [{damage: max_hp / 10, to: self}]}]}
  lasting_7:
    shared: true
    aura: {buff: lasting, to: {side: allies, where: position == 7 and target.position == 7 and not self.buff.spent}}
  defensive_stance:
    shared: true
    multiply: {defence: &at_an_end "if(position, 1 + 10% * stacks * (position == 1 or position == allies.hero), 1)"}
  offensive_stance: {shared: true, multiply: {damage: *at_an_end}}
  last_stand:
    shared: true
    multiply:
      damage: &alone if(position == 1, if(allies.hero == 1, 1.2, 1), 1)
      defence: *alone
      attack_speed: *alone
      area_damage: *alone
      area_size: *alone
      speed: *alone
    triggers:
      - {event: ally_knockout, when: position and target.is.hero and allies.hero == 1, effects: [{heal: max_hp}]}
  ouroboros_technique_r:
    shared: true
    triggers:
      - every: 1s / (1 + stacks)
        when: position == 1 and source.turning > 0
        effects: [{<<: *aimed_dart, from: {of: {side: allies, tag: hero, pick: random}}}]
  ouroboros_technique_l: {shared: true, multiply: {defence: "if(source.turning < 0, 1.05 + 10% * stacks, 1)"}}

  # At the start, and as time passes.
  awakening:
    shared: true
    triggers:
      - event: start
        when: position == 1
        effects:
          - buff: awakened
            to: {side: allies, tag: mage, where: not target.is.support, pick: random}
            potency: 1.25 + 0.25 * stacks
  enchanted:
    shared: true
    triggers:
      - event: start
        when: position == 1 and allies.enchanter >= 2
        effects:
          - buff: enchanted
            to: {side: allies, tag: hero, where: not target.is.support, pick: random}
            potency: 1 + 33% * stacks
  reinforce:
    shared: true
    triggers:
      - {event: start, when: position and allies.enchanter, effects: [{buff: reinforced, potency: 1 + 10% * stacks}]}
  psyker_orbs:
    shared: true
    triggers:
      - event: start
        when: position == 1
        effects:
          - times: 2 ^ (stacks - 1)
            do:
              - buff: extra_orbs
                to: {side: allies, tag: hero, where: target.is.psyker or not allies.psyker, pick: random}
  psycholeak:
    shared: true
    triggers:
      - {every: 10s, when: position == 1, effects: [{shoot: psyker_orb, turn: "random(0, 360)", potency: damage}]}
  divine_punishment:
    shared: true
    triggers:
      - {every: 5s, when: position == 1, effects: [{damage: 10 * allies.mage, type: strike, proc: 1, to: enemies}]}
  divine_blessing: {shared: true, triggers: [{every: 8s, when: position == 1, effects: [{zone: stray_orbs}]}]}
  unleash: {shared: true, triggers: [{every: 1s, when: self.is.nuker, effects: [{buff: unleashed}]}]}
  unwavering_stance:
    shared: true
    triggers: [{every: 5s, when: self.is.warrior, effects: [{buff: unwavering, potency: 4% * stacks}]}]

  # On all enemies.
  intimidation:
    shared: true
    aura:
      buff: intimidated
      to: {side: enemies, where: position == 1 and not (target.is.boss or target.is.tank or target.is.critter)}
      potency: stacks
  vulnerability:
    shared: true
    aura:
      buff: vulnerable
      to: &all_but_critters {side: enemies, where: position == 1 and not target.is.critter}
      potency: stacks
  temporal_chains: {shared: true, aura: {buff: chained, to: *all_but_critters}}

  # When a hero is hurt.
  crucio:
    shared: true
    triggers:
      - event: hurt
        when: position
        effects: [{damage: (10% + 10% * stacks) * hit.dealt, type: strike, proc: 1, to: enemies}]
  payback:
    shared: true
    triggers:
      - event: hurt
        when: self.is.enchanter
        effects: [{buff: vengeful, to: &heroes {side: allies, tag: hero}, potency: 3% * stacks - 1%}]
  unrelenting_stance:
    shared: true
    triggers:
      - {event: hurt, when: self.is.warrior, effects: [{buff: unrelenting, to: *heroes, potency: 3% * stacks - 1%}]}

  # When a hero falls.
  kinetic_bomb:
    shared: true
    triggers:
      - event: knockout
        when: position
        effects: [{buff: shoved, to: {within: 96, reach: edge}, potency: "random(30, 50) * knockback"}]
  porcupine_technique:
    shared: true
    triggers: [{event: knockout, when: position, effects: [{shoot: quill, count: 8, spread: 360, towards: {right: 1}}]}]
  annihilation:
    shared: true
    triggers:
      - event: knockout
        when: self.is.voider
        effects: [{buff: poison, to: enemies, potency: damage * dot_damage * tick_time}]
  hardening: {shared: true, triggers: [{event: knockout, when: position, effects: [{buff: hardened, to: *heroes}]}]}
  insurance:
    shared: true
    triggers:
      - event: knockout
        when: position
        chance: 32% * min(floor((allies.mercenary + self.is.mercenary) / 2), 2)
        effects: [{zone: coin}, {zone: coin}]

  # On a hit.
  seeping:
    shared: true
    triggers: [{event: hit, when: hit.type.dot, effects: [{buff: seeping, to: target, potency: 95% - 10% * stacks}]}]
  deceleration:
    shared: true
    triggers:
      - {event: hit, when: hit.type.dot, effects: [{buff: decelerated, to: target, potency: 95% - 10% * stacks}]}
  blunt_arrow:
    shared: true
    triggers:
      - <<: &ranger_hit {event: hit, when: hit.type.shot and self.is.ranger, chance: 10% * stacks}
        effects: [{buff: shoved, to: target, potency: 10}]
  explosive_arrow:
    shared: true
    triggers:
      - <<: *ranger_hit
        effects:
          - zone: burst
            from: target
            radius: 24 * area_size
            potency: 10% * stacks * hit.damage * area_damage
            towards: {within: 100}
  lightning_strike:
    shared: true
    triggers:
      - event: hit
        when: hit.type.shot
        chance: 5% * stacks
        effects:
          - times: 9
            do:
              - damage: 33% * (40% + 20% * stacks) * hit.damage
                type: strike
                proc: 1
                to: {around: target, within: 64, reach: edge, except: target, pick: random}
  kinetic_strike:
    shared: true
    triggers:
      - <<: &struck {event: hit, when: not hit.type.dot and not target.is.critter}
        chance: 10% * stacks
        effects: [{buff: shoved, to: target, potency: "random(30, 60)"}]
  noxious_strike:
    shared: true
    triggers:
      - <<: *struck
        chance: 8% * stacks
        effects: &fester [{buff: poison, to: target, potency: 60% * hit.dealt * dot_damage * tick_time}]
  burning_strike: {shared: true, triggers: [{<<: *struck, chance: 15%, effects: *fester}]}
  stunning_strike:
    shared: true
    triggers:
      - {<<: *struck, chance: 8% * stacks, effects: [{to: target, do: [{buff: stunned}, {buff: stun, duration: 2s}]}]}
  silencing_strike:
    shared: true
    triggers: [{<<: *struck, chance: 8% * stacks, effects: [{buff: hushed, to: target, duration: 4s}]}]
  culling_strike:
    shared: true
    triggers:
      - event: hit
        when: target.is.boss and target.hp <= 10% * stacks * target.max_hp
        effects: [{damage: target.hp, type: pure}]

  # On a kill.
  ceremonial_dagger:
    shared: true
    triggers:
      - <<: &killed {event: kill, when: not target.is.critter}
        effects: [{shoot: dagger, from: target, towards: {within: 100}, potency: target.max_hp}]
  homing_barrage:
    shared: true
    triggers:
      - {<<: *killed, chance: 8% * stacks, effects: [{zone: homing_barrage, potency: 4, towards: {of: nearest}}]}
  infesting_strike:
    shared: true
    triggers: [{<<: *killed, chance: 10% * stacks, effects: [{zone: brood, to: target, potency: 2}]}]
  lucky_strike: {shared: true, triggers: [{<<: *killed, chance: 8%, effects: [{zone: coin, to: target}]}]}
  healing_strike: {shared: true, triggers: [{<<: *killed, chance: 8%, effects: [{zone: healing_orb, to: target}]}]}

  # When a sorcerer repeats a spell.
  freezing_field:
    shared: true
    triggers:
      - <<: &repeat {event: use, when: repeat_every > 0, nth: repeat_every}
        effects:
          - buff: slowed
            potency: 0.5
            duration: 2s
            from: {of: random}
            to: {within: 27 * area_size, shape: square, reach: edge}
  burning_field:
    shared: true
    triggers:
      - <<: *repeat
        effects: [{zone: pool, to: random, radius: 24 * area_size, lasts: 2s, potency: 30 * area_damage * dot_damage}]
  gravity_field: {shared: true, triggers: [{<<: *repeat, effects: [{zone: gravity_well, to: random}]}]}

  # When a healing orb is picked up.
  haste:
    shared: true
    triggers: [{event: buffed, when: self.buff.found_orb, cooldown: 1ms, effects: [{buff: hasted}]}]
  divine_barrage:
    shared: true
    triggers:
      - event: buffed
        when: position == 1 and self.buff.found_orb
        cooldown: 1ms
        effects: [{zone: bouncing_barrage, potency: 5, chance: 20% * stacks, towards: {of: nearest}}]

  critical_strike: {shared: true}        # The damage types.
  echo_barrage: {shared: true}           # The zone blast.
  magnetism: {shared: true}              # The zones coin and healing_orb.
  blessing: {shared: true}               # The zone healing_orb.
  hextouch: {shared: true}               # The buff cursed.
  whispers_of_doom: {shared: true}       # The buff cursed.
  tremor: {shared: true}                 # The buff sliding.
  heavy_impact: {shared: true}           # The buff sliding.
  fracture: {shared: true}               # The buff sliding.
  orbitism: {shared: true}               # The projectile psyker_orb.
  psychosink: {shared: true}             # The projectile psyker_orb.
  meat_shield: {shared: true}            # The projectile enemy_shot.
  baneling_burst: {shared: true}         # The kit swarmling.
  rearm: {shared: true}                  # Each construct.
  taunt: {shared: true}                  # Each construct.
  construct_instability: {shared: true}  # Each construct.

  # The game describes these two, but has no code for them. They do nothing here either.
  psychosense: {shared: true}
  warping_shots: {shared: true}

buffs:
  awakened: {duration: 3600s, multiply: {damage: potency, attack_speed: potency}}
  enchanted: {duration: 3600s, multiply: {attack_speed: potency}}
  reinforced: {duration: 3600s, multiply: {damage: potency, defence: potency, attack_speed: potency}}
  unleashed:
    <<: &growing {duration: 3600s, stacking: stack, max_stacks: 1000}
    multiply: {area_damage: 1 + 1% * stacks, area_size: 1 + 1% * stacks}
  unwavering: {<<: *growing, multiply: {defence: 1 + potency * stacks}}
  unrelenting: {<<: *growing, multiply: {defence: 1 + potency * stacks}}
  vengeful: {<<: *growing, multiply: {damage: 1 + potency * stacks}}
  hardened: {duration: 3s, multiply: {defence: 2.5}}
  hasted: {duration: 4s, every: 250ms, fades: true, multiply: {speed: 1.5}}

  lasting:
    grants: [undying]
    triggers: [{event: hurt, when: self.hp <= 0.001, effects: [{buff: undead, to: self}]}]
  undead: {duration: 10s, grants: [invulnerable], on_end: [{buff: spent}]}
  spent: {duration: 1s, every: 1ms, tick: [{damage: max_hp, type: pure}]}

  intimidated: {multiply: {max_hp: 1 - 10% * potency}}
  vulnerable: {multiply: {exposure: 1 + 10% * potency}}
  chained: {multiply: {speed: 0.9}}  # The game gives 10% at every level.
  seeping: {duration: 1s, multiply: {defence: potency}}
  decelerated: {duration: 1s, multiply: {speed: potency}}
