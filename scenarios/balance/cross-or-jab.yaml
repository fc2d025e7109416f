title: A player who throws only crosses, against a tough guard
tags: [balance]
set: {abilities.*.hit_chance: 85%}
player:
  mode: cross
  policy:
    reaction: 200ms..450ms
    priorities:
      - {use: cross}
npcs:
  guard: {pos: [200, 0], hostile: true, hp: 200, damage: 12}
script:
  # They close 150 px at 270 px/s, and the reaction takes at least 200 ms more.
  - {at: 750ms, expect: {player.uses: 0}}
fights: 2000
bands:
  hits_to_kill: 8
  win_rate: 85%..95%
