title: A swordsman against three guards
rules: swordsman
viewport: [960, 540]
duration: 10min
npcs:
  guard: {pos: [220, 0], hostile: true, count: 3, spread: 120}
