title: By rule, a fight is lost only when the player's whole team is out
rules:
  knockout: {loses: team}
npcs:
  friend: {team: player, pos: [-50, 0], passive: true}
  foe: {pos: [50, 0], passive: true}
script:
  - {damage: {who: player, amount: 100}}
  - {at: 100ms, expect: {player.ko: true, outcome: undecided}}
  - {damage: {who: friend, amount: 100}}
  - {expect: {outcome: loss}}
