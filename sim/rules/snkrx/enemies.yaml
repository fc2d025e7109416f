# The enemies and bosses of SNKRX, on a first playthrough. Their `level` is the round.
tables:
  threat: [0, 1, 3, 3, 4, 6, 5, 6, 9, 7, 8, 12, 10, 11, 15, 12, 13, 18, 16, 17, 21, 17, 20, 24, 25]
  boss_threat: [0, 0, 3, 0, 0, 6, 0, 0, 9, 0, 0, 12, 0, 0, 18, 0, 0, 40, 0, 0, 32, 0, 0, 64, 90]

passives:
  # Running into a hero hurts both. The hero's side of it is in the passive `hero`.
  foe:
    triggers:
      - {event: touch, when: target.is.hero, effects: [{damage: damage}, {remove: charging, to: self}]}
      - {event: wall, effects: [{push: 20, to: self, towards: room}, {remove: charging, to: self}]}

  # With others around, a boss keeps to their middle instead of chasing a hero.
  boss:
    triggers:
      - every: 500ms
        when: allies > 1 and not self.buff.sliding
        effects:
          - {buff: herding}
          - {pull: speed / 2, over: 500ms, to: self, towards: {of: allies}}

kits:
  # A target for measuring damage: a seeker of round 1 that never moves.
  dummy: {hp: 1000000, speed: 0, box: [14, 6], passive: true, grants: [immovable]}

  seeker: &seeker
    hp: (25 + 16.5 * threat[level]) / 2
    speed: 0.3 * (70 + 3 * threat[level])
    box: [14, 6]
    stats: {damage: &bite "4.5 + 2.5 * threat[level]"}
    passives: {foe: 1}

  # What these three do as they fall is in a buff, whose potency says whether they were free to act.
  speed_booster:
    <<: *seeker
    aura: {buff: last_cry, to: self, potency: not self.silenced}
    triggers: &short_lived [{every: "random(16s, 24s)", effects: [&sacrifice {damage: 1000000, type: pure, to: self}]}]
  exploder: {<<: *seeker, aura: {buff: volatile, to: self, potency: not self.silenced}, triggers: *short_lived}
  spawner: {<<: *seeker, aura: {buff: teeming, to: self, potency: not self.silenced}}

  headbutter:
    <<: *seeker
    triggers:
      - every: 100ms
        when: not (self.silenced or self.buff.winding_up or self.buff.winded)
        effects: [{to: {tag: hero, within: 76, count: 1}, do: [{buff: winding_up, to: self}]}]
  tank:
    <<: *seeker
    tags: [tank]
    stats: {damage: *bite, lightness: 0.7}
    multiply: {max_hp: 1.25 + 0.1 * level, speed: 0.35}
    triggers:
      - every: random(3s, 5s)
        when: &free not self.silenced
        effects:
          - {buff: hurled, potency: "random(30, 50)", to: {side: allies, except: self, within: 64, pick: nearest}}
  shooter: {<<: *seeker, abilities: [shooter]}

  critter:
    tags: [critter]
    hp: 25 + 30 * threat[level]
    speed: (60 + 3 * threat[level]) / 2
    box: [7, 4]
    stats: {damage: "10 + 3 * threat[level]", defence: 0}
    grants: [phasing]
    triggers:
      - {event: start, when: owner.level, effects: [{push: 150, over: 1s, to: self, towards: {within: 100}}]}
      - {event: touch, when: target.is.hero, effects: [{damage: damage}, {vanish: true, to: self}]}

  speed_booster_boss:
    <<: &boss
      tags: [boss]
      hp: 100 + 90 * boss_threat[level]
      speed: 0.3 * (35 + if(level == 25, 1.1, 1.5) * boss_threat[level])
      box: [18, 7]
      passives: {foe: 1, boss: 1}
    stats:
      <<: &boss_stats
        damage: 12 + if(level == 25, 1.25, 2) * boss_threat[level]
        lightness: if(level == 25, 0.7, 0.2)
      level: 6
    triggers:
      - every: 8s
        when: *free
        effects:
          - to: {side: allies, except: self, within: 128, reach: edge, count: 4}
            do: &boost [{buff: boosted}, {buff: surging}]
  exploder_boss:
    <<: *boss
    stats: {<<: *boss_stats, level: 12}
    triggers:
      - every: 4s
        when: *free
        effects:
          - to: &minion {side: allies, except: self, where: not target.is.critter, pick: random}
            do: [&slay {<<: *sacrifice, to: target}, {zone: mine, to: target, potency: target.damage}]
  swarmer_boss:
    <<: *boss
    stats: {<<: *boss_stats, level: 18}
    triggers:
      - every: 4s
        when: *free
        effects:
          - to: *minion
            do: &hatch [*slay, {summon: critter, from: target, count: "floor(random(4, 7))"}]
  forcer_boss:
    <<: *boss
    stats: {<<: *boss_stats, level: 24}
    triggers: [{every: 6s, when: *free, effects: [{zone: maelstrom, from: {of: allies, within: 16}}]}]
  randomizer_boss:
    <<: *boss
    stats: {<<: *boss_stats, level: 25}
    triggers: [{every: 6s, when: *free, effects: [{buff: whim, potency: "floor(random(1, 5))"}]}]

abilities:
  shooter:
    area: self
    range: 1000
    starts_on_cooldown: true
    cooldown: random(4s, 6s) * (1 - min(0.02 * level, 0.25))
    repeats: 3
    interval: 150ms * (1 - 0.01 * level)
    effects: [{shoot: stray_shot}]

projectiles:
  enemy_shot:  # Its potency is its damage.
    <<: &enemy_shot {radius: 2, lasts: 5s}
    speed: 120 + 5 * level
    damage: potency
    hits: {where: target.is.hero or target.is.swarmling and target.passive.meat_shield}
  stray_shot:  # Other enemies stop it, and take half.
    <<: *enemy_shot
    speed: 140 + 3.5 * level
    damage: damage * if(target.is.hero, 1, 0.5)
    hits: {side: all, where: not target.is.swarmling or target.passive.meat_shield}

zones:
  mine:
    radius: 3
    lasts: 2450ms
    triggers:
      - event: expire
        effects: [{shoot: enemy_shot, count: 8, spread: 360, towards: {right: 1}, potency: 1.3 * potency}]
  maelstrom:
    radius: 160
    lasts: 2s
    every: 100ms
    to: {side: allies, except: self}
    effects: [{pull: 8, over: 100ms}]
    triggers:
      - event: expire
        effects: [{buff: hurled, potency: "random(40, 80)", to: {side: allies, except: self, within: 160}}]

buffs:
  last_cry:
    triggers:
      - {event: knockout, when: potency, effects: [{to: {side: allies, within: 128, reach: edge}, do: *boost}]}
  volatile: {triggers: [{event: knockout, when: potency, effects: [{zone: mine, potency: damage}]}]}
  teeming: {triggers: [{event: knockout, when: potency, effects: [{summon: critter, count: "floor(random(5, 9))"}]}]}

  # Together, these fall from about three times the speed to half of that.
  boosted: {duration: 3s + 15ms * level, multiply: {speed: (3 + 0.015 * level) / 2}}
  surging: {duration: 3s + 15ms * level, every: 250ms, fades: true, multiply: {speed: 2}}

  winding_up:
    duration: 2s
    grants: [rooted]
    on_end:
      - when: *free
        do:
          - {push: 170, over: 750ms, towards: &prey {of: {tag: hero, pick: nearest}}}
          - {buff: charging}
          - {buff: winded}
  charging: {duration: 750ms, grants: [rooted], multiply: {damage: 4 + floor(level / 3)}}
  winded: {duration: 10s}

  hurled:  # Thrown at the nearest hero with its potency as the force, and unhurt on the way.
    duration: 1ms
    on_end:
      - {push: 8 * potency * lightness ^ 2, over: 1s * lightness, towards: *prey}
      - {invulnerable: 1s * lightness}
  herding: {duration: 500ms, grants: [rooted]}

  whim:  # Its potency says which of the other bosses' tricks it is.
    duration: 1ms
    on_end:
      - when: potency == 1
        to: &near_minion {<<: *minion, within: 128, reach: edge}
        do: [*slay, {shoot: enemy_shot, from: target, count: 8, spread: 360, potency: target.damage}]
      - {when: potency == 2, to: *near_minion, do: *hatch}
      - {when: potency == 3, buff: hurled, potency: "random(40, 80)", to: {side: allies, except: self, within: 64}}
      - {when: potency == 4, to: {side: allies, except: self, within: 128, reach: edge}, do: *boost}
