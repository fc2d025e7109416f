# The stats of SNKRX, and how damage meets defence. Bonuses multiply each other, as they do in the game.
stats:
  # For a scenario to set.
  level: 1    # A hero's, from 1 to 3. For an enemy it is the round, from 1 to 25.
  gold: 10
  turning: 0  # On the leader: 1 while the snake circles to the right, and -1 to the left.

  position: 0  # A hero's place in the snake, from 1.

  # What level and classes alone give.
  own_damage: 10 * 2 ^ (level - 1) * self.is.hero
  own_area_damage: 1
  own_area_size: 1

  damage: own_damage
  area_damage: own_area_damage
  area_size: own_area_size
  attack_speed: 1
  knockback: 1
  dot_damage: 1
  tick_time: 1  # Scales the time between an area's ticks, and a poison's damage.
  ramming: 1    # Scales the damage of running into an enemy.

  # Projectiles.
  knife_damage: damage
  crit_chance: 0
  crit_power: 4
  chains: 0
  chain_gain: 1
  barrage_chance: 0
  seek_chance: 0

  # Areas.
  blast_factor: 1
  crowd_bonus: 0  # For each enemy in the area, as is `resonance`.
  resonance: 0

  conjuring: 1  # Scales a construct's time and damage.
  critter_health: 1
  born: 0  # When a critter was.
  curse_targets: 0
  repeat_every: 0  # Every so many of a sorcerer's spells come twice.
  class_sets: 0

  defence: 25
  exposure: 1
  share_taken: exposure * if(defence >= 0, 100 / (100 + defence), 2 - 100 / (100 + defence))
  lightness: 1  # The share of a push that it feels.

damage_types:
  normal: {taken: target.share_taken}  # What enemies and walls deal.
  dot: {taken: target.share_taken}
  strike: &attack
    taken: target.share_taken * if(random(0, 1) < 5% * self.passive.critical_strike, 2, 1)
  shot: *attack
  area: *attack
  pure: {taken: 1}
