# The classes of SNKRX. Each is a passive that scales its members' stats. At the start, the leader gives the party a
# buff for each class's set, such as `rangers`, with a stack for each tier. Losing a member does not undo that.
passives:
  hero:
    grants: [taunting, phasing]  # Enemies go for heroes before critters.
    add: {position: self.place_in_team}
    triggers:
      - {event: start, effects: [{buff: waking}]}
      - event: start
        when: position == 1
        effects:
          - to: {side: allies, tag: hero}
            do:
              - {buff: rangers, stacks: floor(allies.ranger / 3)}
              - {buff: warriors, stacks: floor(allies.warrior / 3)}
              - {buff: mages, stacks: floor(allies.mage / 3)}
              - {buff: rogues, stacks: floor(allies.rogue / 3)}
              - {buff: nukers, stacks: floor(allies.nuker / 3)}
              - {buff: healers, stacks: floor(allies.healer / 2)}
              - {buff: enchanters, stacks: floor(allies.enchanter / 2)}
              - {buff: conjurers, stacks: floor(allies.conjurer / 2)}
              - {buff: psykers, stacks: floor(allies.psyker / 2)}
              - {buff: cursers, stacks: floor(allies.curser / 2)}
              - {buff: forcers, stacks: floor(allies.forcer / 2)}
              - {buff: swarmers, stacks: floor(allies.swarmer / 2)}
              - {buff: voiders, stacks: floor(allies.voider / 2)}
              - {buff: sorcerers, stacks: floor(allies.sorcerer / 2)}
              - {buff: mercenaries, stacks: floor(allies.mercenary / 2)}
          - times: 2 * min(floor(allies.psyker / 2), 2)
            do: [{buff: extra_orbs, to: {side: allies, tag: psyker, pick: random}}]
      - event: touch
        when: not target.is.critter
        effects:
          - {damage: damage * ramming, type: strike, proc: 1}
          - {buff: shoved, to: target, potency: "random(25, 35) * knockback"}

  ranger: {multiply: {own_damage: 1.2, attack_speed: 1.5, defence: 0.9, speed: 1.2}}
  warrior: {multiply: {max_hp: 1.4, own_damage: 1.1, attack_speed: 0.9, defence: 1.25, speed: 0.9}}
  mage: {multiply: {max_hp: 0.6, own_damage: 1.4, own_area_damage: 1.25, own_area_size: 1.2, defence: 0.75}}
  rogue:
    multiply:
      max_hp: 0.8
      own_damage: 1.3
      attack_speed: 1.1
      own_area_damage: 0.6
      own_area_size: 0.6
      defence: 0.8
      speed: 1.4
  nuker: {multiply: {max_hp: 0.9, attack_speed: 0.75, own_area_damage: 1.5, own_area_size: 1.5}}
  healer: {multiply: {max_hp: 1.2, attack_speed: 0.5, defence: 1.2}}
  enchanter: {multiply: {max_hp: 1.2, defence: 1.2, speed: 1.2}}
  conjurer: {}
  psyker: {multiply: {max_hp: 1.5, defence: 0.5}}
  curser: {multiply: {defence: 0.75}}
  forcer:
    multiply:
      max_hp: 1.25
      own_damage: 1.1
      attack_speed: 0.9
      own_area_damage: 0.75
      own_area_size: 0.75
      defence: 1.2
  swarmer: {multiply: {max_hp: 1.2, attack_speed: 1.25, defence: 0.75, speed: 0.75}}
  voider:
    multiply: {max_hp: 0.75, own_damage: 1.3, own_area_damage: 0.8, own_area_size: 0.75, defence: 0.6, speed: 0.8}
  sorcerer: {multiply: {max_hp: 0.8, own_damage: 1.3, own_area_damage: 1.2, defence: 0.8}}
  mercenary: {}
  explorer:
    add:
      class_sets: >-
        1 + (allies.ranger >= 3) + (allies.warrior >= 3) + (allies.mage >= 3) + (allies.rogue >= 3)
        + (allies.nuker >= 3) + (allies.healer >= 2) + (allies.enchanter >= 2) + (allies.conjurer >= 2)
        + (allies.psyker >= 2) + (allies.curser >= 2) + (allies.forcer >= 2) + (allies.swarmer >= 2)
        + (allies.voider >= 2) + (allies.sorcerer >= 2) + (allies.mercenary >= 2)
    multiply: {speed: 1.25, damage: 1 + 15% * class_sets, attack_speed: 1 + 15% * class_sets}

buffs:
  rangers:
    <<: &set {duration: 3600s, stacking: stack, max_stacks: 2}
    add: {barrage_chance: 8% * stacks * self.is.ranger}
  warriors: {<<: *set, add: {defence: 25 * stacks * self.is.warrior}}
  mages: {<<: *set, aura: {buff: unwarded, to: {side: enemies, where: not target.is.critter}, potency: stacks}}
  rogues: {<<: *set, add: {crit_chance: 15% * stacks * self.is.rogue}}
  nukers:
    <<: *set
    multiply: {area_damage: &nuking 1 + (5% + 10% * stacks) * self.is.nuker, area_size: *nuking}
  healers: *set  # Read by the zone healing_orb.
  enchanters: {<<: *set, multiply: {damage: 1.05 + 0.1 * stacks}}
  conjurers: {<<: *set, multiply: {conjuring: 1 + 25% * stacks}}
  psykers: *set  # Its orbs are dealt out at the start.
  cursers: {<<: *set, add: {curse_targets: 2 * stacks - 1}}
  forcers: {<<: *set, multiply: {knockback: 1 + 25% * stacks}}
  swarmers: {<<: *set, add: {critter_health: 2 * stacks - 1}}
  voiders: {<<: *set, multiply: {dot_damage: 1 + 20% * stacks * self.is.voider}}
  sorcerers: {<<: *set, max_stacks: 3, add: {repeat_every: (5 - stacks) * self.is.sorcerer}}
  mercenaries: {<<: *set, aura: {buff: bounty, to: {side: enemies, where: not target.is.critter}, potency: stacks}}

  unwarded: {add: {defence: -15 * potency}}
  bounty: {triggers: [{event: knockout, chance: 8% * potency, effects: [{zone: coin}]}]}

  extra_orbs: {duration: 2s, stacking: stack, max_stacks: 20}
  waking:
    duration: 1s
    on_end:
      - {shoot: psyker_orb, count: self.is.psyker + self.buff.extra_orbs, turn: "random(0, 360)", potency: damage}
