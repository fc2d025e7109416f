# The attacks of SNKRX's heroes that wait for a target, each named for its hero.
# The game measures a range to an enemy's edge, which is about 5 px short of its centre.
abilities:
  # Shots.
  vagrant:
    <<: &attack {area: self, starts_on_cooldown: true, cooldown: 2s / attack_speed, key: LeftClick}
    range: 96 + 5
    effects: [{shoot: bolt}]
  wizard: {<<: *attack, range: 128 + 5, effects: [{shoot: fireball}]}
  lich: {<<: *attack, range: 128 + 5, cooldown: 4s / attack_speed, effects: [{shoot: frost}]}
  sage: {<<: *attack, range: 96 + 5, cooldown: 9s / attack_speed, effects: [{shoot: vortex, from: {ahead: 14.4}}]}
  blade:
    <<: *attack
    range: 64 + 5
    cooldown: 4s / attack_speed
    effects: [{shoot: blade, to: {within: 64, reach: edge}}]

  scout: {<<: *attack, range: 64 + 5, effects: [{shoot: knife}]}
  thief: {<<: *attack, range: 64 + 5, effects: [{shoot: knife}]}
  assassin: {<<: *attack, range: 64 + 5, effects: [{shoot: poisoned_knife}]}
  outlaw: {<<: *attack, range: 96 + 5, cooldown: 3s / attack_speed, effects: [{shoot: fan_knife, count: 5, spread: 90}]}
  beastmaster:
    <<: *attack
    range: 160 + 5
    effects: [{shoot: knife}, {zone: brood, potency: 2, chance: 10% + 90% * crit_chance}]

  archer:
    <<: *attack
    range: 160 + 5
    effects:
      - {shoot: arrow, potency: &luck "random(0, 1)"}
      - &barrage {zone: barrage, potency: 3, chance: barrage_chance}
  corruptor: {<<: *attack, range: 160 + 5, effects: [{shoot: tainted_arrow, potency: *luck}, *barrage]}
  cannoneer:
    <<: *attack
    range: 128 + 5
    cooldown: 6s / attack_speed
    effects: [{shoot: cannonball, potency: *luck}, *barrage]
  dual_gunner:
    <<: *attack
    range: 96 + 5
    effects: [{shoot: bullet, count: 2, potency: *luck}, *barrage]
    triggers: [{event: use, when: level == 3, nth: 5, effects: [{buff: gun_kata}]}]
  barrager:
    <<: *attack
    range: 128 + 5
    cooldown: 4s / attack_speed
    repeats: if(level == 3 and self.uses % 3 == 2, 15, 3)
    interval: if(level == 3 and self.uses % 3 == 2, 50ms, 75ms)
    effects: [{shoot: heavy_arrow, turn: "random(-5.625, 5.625)", potency: *luck}, *barrage]

  # Squares around the hero.
  swordsman:
    <<: *attack
    range: 48 + 5
    cooldown: 3s / attack_speed
    effects: [&swing {zone: blast, radius: 72 * area_size, potency: damage * area_damage, towards: {right: 1}}]
  barbarian: {<<: *attack, range: 48 + 5, cooldown: 8s / attack_speed, effects: [*swing]}
  juggernaut: {<<: *attack, range: 64 + 5, cooldown: 8s / attack_speed, effects: [{<<: *swing, radius: 96 * area_size}]}
  highlander:
    <<: *attack
    range: 36 + 5
    cooldown: 4s / attack_speed
    windup: 250ms * (level == 3)
    repeats: if(level == 3, 3, 1)
    interval: 250ms
    effects: [{<<: *swing, radius: 54 * area_size}]

  # Squares around an enemy.
  magician:
    <<: *attack
    range: 96 + 5
    effects:
      - &spell
        zone: blast
        to: {within: 96, reach: edge, pick: random}
        radius: 24 * area_size
        potency: damage * area_damage
        towards: {at: target, right: 1}
  elementor:
    <<: *attack
    range: 128 + 5
    cooldown: 7s / attack_speed
    effects: [{<<: *spell, to: {within: 128, reach: edge, pick: random}, radius: 96 * area_size}]

  # Curses.
  jester:
    <<: &curse {<<: *attack, range: 96 + 5, cooldown: 6s / attack_speed}
    effects:
      - to: &victims {within: 128, reach: edge, pick: random, count: 6 + curse_targets}
        do: [{buff: mocked}, {buff: cursed}]
  bane: {<<: *curse, effects: [{to: *victims, do: [{buff: blighted}, {buff: cursed}]}]}
  infestor:
    <<: *curse
    effects: [{to: {<<: *victims, count: 8 + curse_targets}, do: [{buff: infested}, {buff: cursed}]}]
  launcher:
    <<: *curse
    effects: [{to: {within: 128}, do: [{buff: primed, potency: "floor(random(1, 5))"}, {buff: cursed}]}]
  usurer:
    <<: *curse
    effects:
      - to: {<<: *victims, count: 3 + curse_targets}
        do:
          - {buff: cursed}
          - {buff: poison, duration: 3600s, potency: damage * dot_damage * tick_time}
          - {buff: debt, when: level == 3 and target.buff.debt < 2}
          - when: target.buff.debt == 2
            do: [{remove: debt, to: target}, {damage: 50 * damage, type: strike, proc: 1}]

  # A sorcerer's spell is a buff that acts when it ends, so that a longer one can repeat it.
  arcanist:
    <<: *attack
    range: 128 + 5
    cooldown: 4s / attack_speed
    effects: [{buff: arcanist_spell}]
    triggers:
      - <<: &repeat {event: use, when: repeat_every > 0, nth: repeat_every}
        effects: [{buff: arcanist_spell, duration: 250ms}]
  psychic:
    <<: *attack
    range: if(level == 3, 512, 64) + 5
    cooldown: 3s / attack_speed
    effects: [{buff: psychic_spell}, {buff: psychic_spell, duration: 500ms, when: level == 3}]
    triggers:
      - <<: *repeat
        effects: [{buff: psychic_spell, duration: 100ms}, {buff: psychic_spell, duration: 600ms, when: level == 3}]
  silencer:
    <<: *curse
    effects: [{buff: silencer_spell}]
    triggers: [{<<: *repeat, effects: [{buff: silencer_spell, duration: 500ms}]}]
  gambler:
    <<: &anywhere {<<: *attack, range: 1000}
    effects:
      - {buff: gambler_spell}
      - when: level == 3
        chance: 60%
        do:
          - {buff: gamble, duration: 250ms}
          - chance: 40%
            do: [{buff: gamble, duration: 500ms}, {buff: gamble, duration: 750ms, chance: 20%}]
    triggers: [{<<: *repeat, effects: [{buff: gambler_spell, duration: 250ms}]}]
  witch:
    <<: *anywhere
    cooldown: 4s / attack_speed
    effects: [{buff: witch_spell}]
    triggers: [{<<: *repeat, effects: [{buff: witch_spell, duration: 250ms}]}]
  vulcanist:
    <<: *anywhere
    cooldown: 12s / attack_speed
    effects: [{buff: vulcanist_spell}]
    triggers: [{<<: *repeat, effects: [{buff: vulcanist_spell, duration: 500ms}]}]
  artificer:
    <<: *anywhere
    cooldown: 6s
    effects: [{buff: artificer_spell, duration: 100ms}]
    triggers: [{<<: *repeat, effects: [{buff: artificer_spell, duration: 350ms}]}]
  warden:
    <<: *anywhere
    cooldown: 12s
    effects: [{buff: warden_spell}]
    triggers: [{<<: *repeat, effects: [{buff: warden_spell, duration: 500ms}]}]

tables:
  compass_right: [1, 0, -1, 0]
  compass_down: [0, 1, 0, -1]

buffs:
  gun_kata:
    duration: 2s
    every: 100ms
    stacking: separate
    tick: [{shoot: kata_bullet, to: {within: 96, reach: edge, pick: random}, potency: *luck}]

  mocked:
    duration: 6s
    triggers:
      - {event: knockout, effects: [{shoot: trick_knife, count: 4, spread: 360, towards: {within: 100}}]}
  blighted:
    duration: 6s
    triggers:
      - event: knockout
        effects:
          - zone: pool
            lasts: 1s
            radius: if(source.level == 3, 54, 27) * source.area_size
            potency: source.damage * source.area_damage * source.dot_damage
  infested:
    duration: 6s
    triggers: [{event: knockout, effects: [{zone: brood, potency: "if(source.level == 3, 6, 2)"}]}]
  primed:  # Its potency is a point of the compass.
    duration: 4s
    on_end:
      - push: 500 * source.knockback * lightness ^ 2
        over: 1s * lightness
        towards: {right: "compass_right[potency]", down: "compass_down[potency]"}
      - {buff: sliding, potency: 62.5 * source.knockback * lightness}
      - {buff: battered, potency: "if(source.level == 3, 6, 2) * source.damage"}
  debt: {duration: 3600s, stacking: stack, max_stacks: 2}

  arcanist_spell:
    <<: &cast {duration: 1ms, stacking: separate}
    on_end: [{to: nearest, do: [{shoot: arcane_orb, from: {ahead: 14.4}}]}]
  psychic_spell:
    <<: *cast
    on_end: [{<<: *spell, to: {within: "if(level == 3, 512, 64)", reach: edge, pick: random}}]
  silencer_spell:
    <<: *cast
    on_end:
      - to: *victims
        do:
          - {buff: hushed}
          - {buff: cursed}
          - {buff: poison, duration: 7500ms, potency: damage * dot_damage * tick_time, when: level == 3}
  gambler_spell: {<<: *cast, on_end: [&wager {damage: 2 * gold, type: strike, proc: 1, to: random}]}
  gamble:  # These count towards a repeat too.
    <<: *cast
    on_end: [*wager, {buff: gambler_spell, duration: 250ms, when: repeat_every > 0, chance: 1 / repeat_every}]
  witch_spell:
    <<: *cast
    on_end:
      - shoot: miasma
        potency: damage * area_damage * dot_damage
        towards: {right: 1, down: 1}
        turn: 90 * floor(random(0, 4))
  vulcanist_spell: {<<: *cast, on_end: [{zone: volcano, from: {of: enemies, way: 50%}}]}
  artificer_spell:
    <<: *cast
    on_end:
      - summon: automaton
        from: self
        lasts: 18s * conjuring - 1ms  # It is gone before a shot that falls due as it goes.
        stats: {level: level, damage: damage, area_damage: area_damage, area_size: area_size}
  warden_spell:
    <<: *cast
    on_end: [{zone: force_field, to: {side: allies, tag: hero, pick: random, count: 1 + (level == 3)}}]
