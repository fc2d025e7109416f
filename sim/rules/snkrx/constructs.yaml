# What the heroes of SNKRX build and breed. What stands still is a zone, and what walks is a summon.
zones:
  lure:  # Of the item `taunt`.
    radius: 96
    lasts: 1ms
    every: 1ms
    to: {reach: edge}
    effects: [{buff: lured}, {pull: 4 * target.speed, over: 4s}]

  tree:
    radius: 5
    lasts: 12s * conjuring + 350ms
    triggers:
      - every: if(level == 3, 3s, 6s)
        effects:
          - times: 1 + (self.passive.rearm > 0)
            do: [{zone: healing_orb}, &lure {zone: lure, chance: 10% * self.passive.taunt}]
      - &unstable
        event: expire
        when: self.passive.construct_instability
        effects:
          - zone: shock
            radius: 36 * area_size
            potency: damage * area_damage * (1 + self.passive.construct_instability) / 2
            towards: {right: 1}

  sentry:  # It spins half a turn each second.
    radius: 3
    lasts: 15s * conjuring
    triggers:
      - every: random(2750ms, 3500ms) * if(level == 3, 0.75, 1)
        effects:
          - shoot: sentry_arrow
            count: 4 * (if(random(0, 1) < barrage_chance, 4, 1))
            spread: 360
            towards: {right: 1}
            turn: 0.18 * age
            potency: random(0, 1)
          - *lure
          - when: self.passive.rearm
            do:
              - shoot: sentry_arrow
                count: 4
                spread: 360
                towards: {right: 1}
                turn: 0.18 * age + 45
                potency: "random(0, 1)"
              - *lure
      - *unstable

  turret:  # Its potency is the number of upgrades that came before it.
    radius: 5
    lasts: 24s * conjuring
    triggers:
      - every: random(2750ms, 3500ms) / (1 + (self.buff.upgrades - potency) / 2)
        effects:
          - times: 1 + (self.passive.rearm > 0)
            do: [{zone: turret_burst, potency: damage * conjuring * (1 + (self.buff.upgrades - potency) / 2)}, *lure]
      - *unstable
  turret_burst:
    radius: 0
    lasts: 450ms
    triggers: [{every: 150ms, effects: [{shoot: turret_shot, to: {within: 256, pick: nearest}, potency: potency}]}]

  bomb:
    radius: 4
    lasts: 8100ms  # The game takes 100 ms to lay it.
    once: true
    to: {reach: edge}
    effects: &explosion
      - zone: shock
        radius: if(level == 3, 96, 48) * area_size
        potency: if(level == 3, 4, 2) * own_damage * area_damage * conjuring
        towards: {right: 1}
      - times: (self.passive.rearm > 0) + (self.passive.construct_instability > 0)
        do:
          - zone: shock
            radius: if(level == 3, 72, 36) * area_size
            potency: if(level == 3, 2, 1) * damage * area_damage * max(1, (1 + self.passive.construct_instability) / 2)
            towards: {right: 1}
    triggers: [{event: expire, effects: *explosion}]

  volcano:
    radius: 5
    lasts: 4s
    triggers:
      - {every: "if(level == 3, 500ms, 1s)", effects: [{zone: eruption, towards: {within: 100}}]}
  eruption:
    radius: 54 * area_size
    lasts: 1ms
    every: 1ms
    to: {shape: square, reach: edge}
    effects: [{damage: damage * area_damage, type: area, proc: 1}]

  force_field:
    radius: if(self.passive.magnify, 11 + 3 * self.passive.magnify, 12)
    lasts: 6350ms
    follows: true
    to: {reach: edge}
    triggers:
      - event: touch
        effects:
          - {push: 140 * knockback * target.lightness ^ 2, over: 1s * target.lightness}
          - {buff: sliding, to: target, potency: 17.5 * knockback * target.lightness}

  gravity_well:
    radius: 24 * area_size
    lasts: 1s
    every: 100ms
    to: {reach: edge}
    effects: [{pull: 8, over: 100ms}]
  singularity:
    radius: 64 * area_size
    lasts: 1650ms
    every: 100ms
    to: {reach: edge}
    effects: [{pull: 8, over: 100ms}]
    triggers:
      - event: expire
        when: level == 3
        effects:
          - to: {within: 64 * area_size, reach: edge}
            do:
              - {damage: 4 * damage, type: strike, proc: 1}
              - {push: 400 * knockback * target.lightness ^ 2, over: 1s * target.lightness}
              - {buff: sliding, potency: 50 * knockback * target.lightness}

buffs:
  lured: {duration: 4s, grants: [rooted]}
  upgrades: {duration: 3600s, stacking: stack, max_stacks: 1000}
  upgrading: {duration: 500ms, on_end: [{buff: upgrades}]}
  recoiling: {duration: 1300ms, grants: [rooted]}

kits:
  automaton:
    speed: 15
    box: [8, 8]
    grants: [untargetable]
    triggers:
      - every: if(level == 3, 1500ms, 2s)
        effects:
          - to: {within: 96, reach: edge, pick: nearest}
            do: [{shoot: bolt, count: 1 + (self.passive.rearm > 0)}, *lure]
      - {event: expire, when: level == 3, effects: [{shoot: scrap, count: 12, spread: 360, towards: {right: 1}}]}
      - *unstable

  # A friendly critter. It is flung out at birth, and each bite after its first half second costs a point of health.
  swarmling:
    tags: [swarmling]
    hp: 1
    speed: 30
    box: [7, 4]
    grants: [phasing]
    triggers:
      - event: start
        effects:
          - {push: 200, over: 1300ms, to: self, towards: {within: 100}}
          - {buff: recoiling}
      - event: touch
        when: not target.is.critter
        effects:
          - {damage: damage, type: strike, proc: 1}
          - {damage: "if(self.passive.baneling_burst, self.hp, 1)", type: pure, to: self, when: time - born > 500ms}
          - {push: 10, over: 200ms, to: self, from: target}
      - event: knockout
        when: self.passive.baneling_burst
        effects: [{zone: shock, radius: 18 * area_size, potency: 50 * self.passive.baneling_burst}]
