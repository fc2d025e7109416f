title: Starting above the maximum raises it, and the hearts follow
tags: [health, hud]
player: {hp: 200}
script:
  - damage: {who: player, amount: 60}
  - expect: {hud.hearts: [full, full, full, half, empty]}
  - heal: {who: player, amount: 100}
  - expect: {player.hp: 200}
