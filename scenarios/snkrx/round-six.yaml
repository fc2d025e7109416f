title: A party of seven clears three waves, and then the boss of round 6
tags: [snkrx]
rules: snkrx
duration: 120s
rooms:
  arena: {rect: [0, 0, 400, 232], walls: [8, 8, 8, 8]}
player: {kit: swordsman, stats: {level: 2}, passives: {amplify: 1, ballista: 1}, pos: [200, 116], policy: auto}
npcs:
  squire: {kit: squire, team: player, pos: [190, 116]}
  outlaw: {kit: outlaw, team: player, pos: [180, 116]}
  archer: {kit: archer, team: player, pos: [170, 116], stats: {level: 2}}
  gunner: {kit: dual_gunner, team: player, pos: [160, 116]}
  scout: {kit: scout, team: player, pos: [150, 116]}
  cleric: {kit: cleric, team: player, pos: [140, 116]}
waves:
  - at: 1s
    npcs: {seeker: {kit: seeker, stats: {level: 4}, pos: [350, 60], count: 4, spread: 24}}
  - after: 1s
    npcs:
      runner: {kit: seeker, stats: {level: 5}, pos: [50, 180], count: 3, spread: 24}
      booster: {kit: speed_booster, stats: {level: 5}, pos: [40, 130]}
  - after: 1s
    npcs:
      exploder: {kit: exploder, stats: {level: 5}, pos: [360, 190]}
      shooter: {kit: shooter, stats: {level: 5}, pos: [360, 40]}
  - after: 1s
    npcs:
      boss: {kit: speed_booster_boss, pos: [40, 40]}
      guard: {kit: seeker, stats: {level: 6}, pos: [90, 50], count: 2, spread: 24}
script:
  - expect:
      player.max_hp: 280  # 200 × 1.4
      player.stats.damage: 26.4  # 20 × 1.1, and 1.2 from the squire
      player.stats.area_damage: 1.2
      player.stats.defence: 75  # (25 + 25 for three warriors) × 1.25 × 1.2
      npcs.archer.stats.damage: 34.56  # 20 × 1.2 × 1.2, and 1.2 from the ballista
      npcs.archer.stats.barrage_chance: 0  # Two rangers are no set,
      npcs.scout.stats.crit_chance: 0.15  # but three rogues are.
  - {at: 999ms, expect: {wave: 0, enemies: 0, outcome: undecided}}
  - {at: 1s, expect: {wave: 1, enemies: 4, npcs.seeker_1.hp: 37.25}}  # (25 + 16.5 × 3) / 2
  - {at: 30s, expect: {wave: 4, enemies: 0, outcome: win, npcs.boss.max_hp: 640, npcs.boss.ko: true}}
