title: An hour of dodging fifty guards
duration: 1h
player:
  hp: 1000000
  policy: {dodge: 100%, spacing: 45}
npcs:
  guard: {pos: [300, 0], hostile: true, count: 50, hp: 1000000, damage: 1, aggro: 10000}
