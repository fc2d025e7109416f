title: The player starts whole, and the game is over a second after their knockout
extends: ../_both-games.yaml
golden: none
cases:
  break-escape: {with: {hp: 100}}
  swordsman: {with: {hp: 140}}
script:
  - {expect: {player.hp: $hp, player.resource: 0}}
  - {damage: {who: player, amount: 500}}
  - {wait_until: {hud.modal: game_over}}
  - {expect: {time: 1s}}
