title: A crowd runs at the player, from too far away to arrive
duration: 2s
player: {hp: 1000000}
npcs:
  guard: {pos: [4000, 0], hostile: true, count: 1000, aggro: 10000}
