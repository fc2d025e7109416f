# All that the heroes and items of SNKRX shoot. As in the game, each hits a body every time that it enters it.
projectiles:
  bolt: &shot {speed: 250, radius: 2, lasts: 20s, hits_again: true, type: shot, damage: damage}
  turret_shot: {<<: *shot, speed: 200, damage: potency}
  scrap: {<<: *shot, speed: 200, pierce: 1, bounces: 1}
  shard: {<<: *shot, speed: 200, pierce: 1, damage: 30}
  quill: {<<: *shot, pierce: 1000, bounces: 2}
  nugget: {<<: *shot, homing: 360, pierce: 2 * (level == 3)}
  dagger: {<<: *shot, homing: 360, damage: potency}
  psyker_orb:
    <<: *shot
    lasts: 3600s
    orbit: random(56, 64)
    speed: 60 * random(2, 4) * attack_speed * (1 + 25% * self.passive.orbitism)
    pierce: 10000
    damage: potency * (1 + 40% * self.passive.psychosink)
    triggers: [{every: 250ms, when: self.ko, effects: [{vanish: true}]}]

  # An arrow is shot with a random potency from 0 to 1, which decides whether it is one that seeks.
  dart: &arrow
    <<: *shot
    homing: &seeks if(potency < seek_chance, 360, 0)
    pierce: &seeks_through if(potency < seek_chance, self.passive.divine_machine_arrow, 0)
  homing_dart: {<<: *arrow, homing: 360}
  bouncing_dart: {<<: *arrow, bounces: 3}
  arrow:
    <<: *arrow
    pierce: if(potency < seek_chance, self.passive.divine_machine_arrow, 1000)
    bounces: 3 * (level == 3)
  heavy_arrow:
    <<: *arrow
    effects: [{buff: shoved, potency: "if(level == 3, 14, 7)"}]
  tainted_arrow:
    <<: *arrow
    effects: [{zone: brood, to: target, potency: 2, when: level == 3}]
    triggers: [{event: kill, effects: [{zone: brood, to: target, potency: 3}]}]
  sentry_arrow: {<<: *arrow, speed: 200, damage: damage * conjuring, bounces: 2 * (level == 3)}
  cannonball:
    <<: *arrow
    effects: &cannon_burst
      - {zone: burst, radius: 72 * area_size, potency: 2 * damage * area_damage}
      - {zone: bombardment, when: level == 3}
    triggers: [{event: wall, effects: *cannon_burst}]

  # A chain's gain counts from the first hit.
  hex: &chaining
    <<: *shot
    damage: damage * chain_gain ^ min(hit.chained + 1, chains)
    chain: {count: chains, within: 48, reach: edge, pick: random}
  frost:
    <<: *chaining
    speed: 140
    effects: [{buff: slowed, potency: 0.2, duration: 2s, when: level == 3}]
  fireball:
    <<: *chaining
    effects:
      - {zone: burst, radius: 24 * area_size, potency: hit.damage * area_damage, when: level == 3}
      - {zone: burst, radius: 18 * area_size, potency: hit.damage * area_damage, when: hit.chained == chains}
    triggers: [{event: wall, effects: [{zone: burst, radius: 18 * area_size, potency: damage * area_damage}]}]
  trick_knife: {<<: *chaining, homing: 360 * (level == 3), pierce: 2 * (level == 3)}

  knife: &knife
    <<: *chaining
    damage: knife_damage * chain_gain ^ min(hit.chained + 1, chains)
    crit_chance: crit_chance
    crit_multiplier: crit_power
  fan_knife: {<<: *knife, homing: 360 * (level == 3)}
  bullet: {<<: *knife, speed: 300, homing: *seeks, pierce: *seeks_through}
  kata_bullet: {<<: *chaining, speed: 300, homing: *seeks, pierce: *seeks_through}
  poisoned_knife:
    <<: *knife
    pierce: 1000
    effects: [{buff: poison, potency: "hit.damage * if(hit.critical, 4, 0.5) * tick_time"}]
  spiral_knife:  # It turns ever more slowly, and after 18.5 s not at all.
    <<: *knife
    speed: if(level == 3, 375, 250)
    radius: 3.5  # It keeps pointing one way as it circles, so on average it sweeps wider than it is thick.
    lasts: 30s
    pierce: 1000
    curve: >-
      (if(level == 3, 720, 180) + if(level == 3, 1440, 1260) / 2 ^ (10 * min(age / 6250ms, 1)))
      * clamp((18500ms - age) / 12250ms, 0, 1)

  blade:
    <<: *shot
    effects: &blade_burst [{zone: burst, radius: 48 * area_size, potency: damage * area_damage}]
    triggers: [{event: wall, effects: *blade_burst}]

  arcane_orb:
    <<: *shot
    speed: 40
    pierce: 10000
    damage: damage / 5
    triggers:
      - every: if(level == 3, 540ms, 800ms)
        effects:
          - to: {within: 128, reach: edge, pick: nearest, count: 1 + (level == 3)}
            do: [{shoot: arcane_bolt, from: {ahead: 8}}]
  arcane_bolt:
    <<: *shot
    pierce: 2
    triggers:  # One that would start inside a body is lost.
      - event: start
        effects: [{to: {side: all, within: 2, reach: edge, count: 1}, do: [{vanish: true, to: self}]}]

  # These two are moving areas, which pass through every body.
  vortex:
    speed: 25
    lasts: 4350ms
    hits: {where: false}
    triggers:
      - {every: 100ms, effects: [{pull: 6, over: 100ms, to: &in_vortex {within: 64 * area_size, reach: edge}}]}
      - {event: expire, when: level == 3, effects: [{damage: 3 * damage, type: strike, proc: 1, to: *in_vortex}]}
  miasma:  # Its potency is its damage in a second.
    speed: random(40, 80)
    radius: 21 * area_size
    lasts: random(12s, 16s)
    bounces: 1000
    hits: {where: false}
    triggers:
      - every: 200ms * tick_time
        effects: [{damage: potency / 5, type: dot, proc: 1, to: {within: 42 * area_size, reach: edge}}]
      - {every: 1s, when: level == 3, effects: [{shoot: hex, to: {within: 128, reach: edge, pick: nearest}}]}

zones:
  bombardment:
    radius: 0
    lasts: 2100ms
    triggers:
      - every: 300ms
        effects:
          - zone: burst
            radius: 36 * area_size
            potency: damage * area_damage / 2
            from: {right: "random(-32, 32)", down: "random(-32, 32)"}
            towards: {within: 100}
