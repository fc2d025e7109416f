title: Seven heroes of level 1 fight on when their leader falls, and lose to the boss of round 24
tags: [snkrx]
rules: snkrx
duration: 120s
rooms:
  arena: {rect: [0, 0, 400, 232], walls: [8, 8, 8, 8]}
player: {kit: magician, passives: {hardening: 1, offensive_stance: 3}, pos: [200, 116], policy: auto}
npcs:
  wizard: {kit: wizard, team: player, pos: [190, 116]}
  elementor: {kit: elementor, team: player, pos: [180, 116]}
  bomber: {kit: bomber, team: player, pos: [170, 116]}
  engineer: {kit: engineer, team: player, pos: [160, 116]}
  cleric: {kit: cleric, team: player, pos: [150, 116]}
  host: {kit: host, team: player, pos: [140, 116]}
waves:
  - npcs:
      boss: {kit: forcer_boss, pos: [360, 116]}
      tank: {kit: tank, stats: {level: 24}, pos: [350, 40]}
      seeker: {kit: seeker, stats: {level: 24}, pos: [330, 170], count: 6, spread: 24}
script:
  - expect:
      npcs.boss.hp: 5860  # 100 + 90 × 64
      npcs.boss.stats.defence: 10  # Three mages take 15 off.
      npcs.tank.hp: 768.325  # (25 + 16.5 × 24) / 2 × (1.25 + 2.4)
      player.stats.damage: 18.2  # 14, and 30% for being first
      npcs.wizard.stats.damage: 14
      npcs.host.stats.damage: 13  # 30% for being last
  - {at: 500ms, damage: {who: player, amount: 60}}
  - expect:
      outcome: undecided
      npcs.wizard.stats.damage: 18.2  # It leads now.
      npcs.cleric.stats.defence: 75  # 25 × 1.2 × 2.5, for three seconds
      npcs.boss.stats.defence: 10  # The set stays.
  - {at: 15s, expect: {outcome: loss, npcs.boss.ko: false}}
