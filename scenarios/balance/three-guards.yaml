title: An average player against three guards
tags: [balance]
player:
  mode: jab
  policy: average
npcs:
  guard: {pos: [200, 0], hostile: true, count: 3, spread: 120, damage: 10}
script:
  # The guards are over 100 px away, and the two sides close at 270 px/s at most.
  - {at: 100ms, expect: {player.uses: 0, player.hp: 100}}
fights: 2000
bands:
  hits_to_kill: 30  # Three guards of 100 HP, at 10 a jab.
  win_rate: 10%..70%
