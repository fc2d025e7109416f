title: A fight is not won while the script has a hostile NPC still to reveal
player: {mode: jab, policy: {priorities: [{use: jab}]}}
npcs:
  scout: {pos: [24, 0], hostile: true, hp: 10}
  boss: {pos: [-24, 0], hostile: true, hidden: true, hp: 5000, damage: 100}
script:
  - {at: 1s, reveal: boss}
  - {at: 3s, expect: {player.ko: true, outcome: loss}}
