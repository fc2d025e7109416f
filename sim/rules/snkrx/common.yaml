# What many heroes and items of SNKRX share: areas, pickups, poisons, curses and pushes.
# A zone or a buff that lasts 1ms is a routine: it does its work once, with `potency` as its argument.
zones:
  # An instant area is a square, and its potency is its damage. Its radius is 0.75 of the size that the game names.
  blast:  # A hero's own attack.
    <<: &square {lasts: 1ms, every: 1ms, to: {shape: square, reach: edge}}
    effects: &blast_damage
      - damage: potency * blast_factor * (1 + crowd_bonus * hit.targets) * (1 + resonance * hit.targets)
        type: area
        proc: 1
    triggers: &may_echo
      - {event: start, chance: 10% * self.passive.echo_barrage, effects: [{zone: echoes, potency: potency}]}
  burst:  # From a projectile, which resonance misses.
    <<: *square
    effects: [{damage: potency * (1 + crowd_bonus * hit.targets), type: area, proc: 1}]
    triggers: *may_echo
  shock:  # From anything else.
    <<: *square
    effects: [{damage: potency * (1 + resonance * hit.targets), type: area, proc: 1}]
    triggers: *may_echo
  echo: {<<: *square, radius: 36 * area_size, effects: *blast_damage}
  echoes:
    radius: 0
    lasts: 300ms * self.passive.echo_barrage
    triggers:
      - every: 300ms
        effects:
          - zone: echo
            potency: potency * area_damage / 2
            from: {right: "random(-32, 32)", down: "random(-32, 32)"}
            towards: {within: 100}

  pool:  # Its potency is its damage in a second.
    every: 200ms * tick_time
    to: {reach: edge}
    effects: [{damage: potency / 5, type: dot, proc: 1}]

  # Its potency is the number of arrows.
  barrage:
    <<: &volley {radius: 0, follows: true, lasts: 75ms * potency}
    triggers: [{every: 75ms, effects: [&stray {shoot: dart, turn: "random(-11.25, 11.25)", potency: "random(0, 1)"}]}]
  homing_barrage: {<<: *volley, triggers: [{every: 75ms, effects: [{<<: *stray, shoot: homing_dart}]}]}
  bouncing_barrage: {<<: *volley, triggers: [{every: 75ms, effects: [{<<: *stray, shoot: bouncing_dart}]}]}

  brood:  # Its potency is the number of critters.
    radius: 0
    lasts: 1ms
    triggers:
      - event: start
        effects:
          - times: potency
            do:
              - summon: swarmling
                from: self
                most: 100
                stats:
                  born: time
                  max_hp: critter_health
                  damage: damage
                  area_damage: area_damage
                  area_size: area_size

  # A pickup's radius is the distance from which the game draws it in.
  coin:
    <<: &pickup
      radius: if(self.passive.magnetism, 56, 16)
      lasts: 60s
      once: true
      to: {side: allies, tag: hero, pick: nearest}
    style: {colour: "#facf00"}
    effects: [{buff: coins}, {buff: found_coin, to: {side: allies, tag: miner}}]
  healing_orb:
    <<: *pickup
    style: {colour: "#8bbf40"}
    effects: &mend
      - heal: 20% * target.max_hp * (1 + 10% * self.passive.blessing)
        to: {side: allies, tag: hero, where: target.hp < target.max_hp, pick: weakest}
      - {buff: found_orb, to: {side: allies, tag: hero}}
    triggers: [{event: start, chance: 15% * self.buff.healers, effects: [{zone: spare_orb}]}]
  spare_orb: {<<: *pickup, style: {colour: "#8bbf40"}, effects: *mend}
  stray_orbs:  # As many as its potency, on one spot anywhere in the arena.
    radius: 0
    lasts: 1ms
    triggers:
      - event: start
        effects:
          - from: {at: room, right: "random(-176, 176)", down: "random(-92, 92)"}
            times: potency
            do: [{zone: healing_orb}]

buffs:
  coins: {duration: 3600s, stacking: stack, max_stacks: 1000}
  found_coin: {duration: 1ms}
  found_orb: {duration: 1ms}

  # Its potency is its damage in a second. The game counts 15 ticks for three seconds, but spaces them 250 ms apart.
  poison:
    duration: 3750ms
    every: 250ms
    stacking: separate
    tick: [{damage: potency / 4, type: dot, proc: 1}]

  slowed: {multiply: {speed: potency}}

  # The first stun to run out ends them all.
  stun: {stacking: separate, on_end: [{remove: stunned}]}
  stunned: {duration: 3600s, grants: [silenced], multiply: {speed: 0.1, exposure: 2}}
  hushed: {duration: 6s, grants: [silenced]}

  cursed:  # Comes with every curse.
    duration: 1ms
    stacking: separate
    on_end:
      - buff: poison
        when: source.passive.hextouch
        potency: (5 + 5 * source.passive.hextouch) * source.dot_damage * source.tick_time
      - when: source.passive.whispers_of_doom
        do:
          - {buff: doom, when: self.buff.doom < 4 - source.passive.whispers_of_doom}
          - when: self.buff.doom >= 4 - source.passive.whispers_of_doom
            do: [{remove: doom}, {damage: 50 + 50 * source.passive.whispers_of_doom, type: strike, proc: 1}]
  doom: {duration: 3600s, stacking: stack, max_stacks: 3}

  # The potency of these is the game's force. An enemy slides about 8 px for each point of it.
  shoved:
    duration: 1ms
    on_end:
      - {push: 8 * potency * lightness ^ 2, over: 1s * lightness, from: source}
      - {buff: sliding, potency: potency * lightness}
  sliding:
    duration: 1s * lightness + 10ms
    grants: [rooted]
    triggers:
      - event: wall
        effects:
          - {remove: sliding, to: self}
          - {damage: potency, to: self, when: source.passive.heavy_impact}
          - zone: shock
            radius: 0.5625 * potency * source.area_size
            potency: potency / 2
            when: source.passive.tremor
          - {shoot: shard, count: 6, spread: 360, towards: {right: 1}, when: source.passive.fracture}
  battered:  # A wall deals its potency.
    duration: 1100ms
    triggers:
      - {event: wall, effects: [{damage: potency, type: strike, proc: 1, to: self}, {remove: battered, to: self}]}
