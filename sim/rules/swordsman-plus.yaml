# At level 1 and with no items, he is the plain Swordsman. The numbers are this project's own.
spar: 1
title: The Swordsman with stats, levels and items
extends: swordsman

decimals: 1

stats:
  level: 1
  power: 20 + 4 * (level - 1)
  attack_speed: 1
  armour: 0

damage_types:
  normal: {taken: 1 - target.armour / (100 + abs(target.armour))}

abilities:
  cleave: {damage: power, cooldown: 600ms / attack_speed, windup: 150ms / attack_speed}
  leap_slam: {damage: 225% * power}
  blade_dance: {damage: 150% * power}

kits:
  player: {hp: 140 + 42 * (level - 1)}

passives:
  whetstone: {increase: {attack_speed: 15% * stacks}}
  breastplate: {add: {armour: 25 * stacks}}
  glass_edge: {multiply: {power: 2 ^ stacks, max_hp: 0.5 ^ stacks}}
  leech:
    triggers: [{event: hit, effects: [{heal: 10% * stacks * hit.dealt}]}]
  storm_ring:
    triggers:
      - event: hit
        nth: 3
        effects:
          - damage: 50% * hit.damage
            to: {around: target, within: 100, except: target, pick: nearest, count: stacks}
  powder_keg:
    triggers: [{event: kill, effects: [{damage: stacks * power, to: {around: target, within: 50}}]}]
