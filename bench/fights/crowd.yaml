title: Seven heroes against two hundred
rules: snkrx
duration: 20s
rooms:
  arena: {rect: [0, 0, 640, 360], walls: [8, 8, 8, 8]}
player: {kit: swordsman, stats: {level: 3}, hp: 100000, pos: [320, 180], policy: auto}
npcs:
  wizard: {kit: wizard, team: player, stats: {level: 3}, hp: 100000, pos: [300, 160]}
  archer: {kit: archer, team: player, stats: {level: 3}, hp: 100000, pos: [300, 200]}
  gunner: {kit: dual_gunner, team: player, stats: {level: 3}, hp: 100000, pos: [340, 160]}
  scout: {kit: scout, team: player, stats: {level: 3}, hp: 100000, pos: [340, 200]}
  bomber: {kit: bomber, team: player, stats: {level: 3}, hp: 100000, pos: [280, 180]}
  cleric: {kit: cleric, team: player, stats: {level: 3}, hp: 100000, pos: [360, 180]}
waves:
  - npcs:
      seeker: {kit: seeker, stats: {level: 24}, pos: [110, 110], count: 70, spread: 20}
      tank: {kit: tank, stats: {level: 24}, pos: [530, 250], count: 40, spread: 24}
  - at: 1s
    npcs:
      shooter: {kit: shooter, stats: {level: 24}, pos: [530, 90], count: 40, spread: 20}
      runner: {kit: seeker, stats: {level: 24}, pos: [110, 270], count: 50, spread: 18}
