title: A knocked-out player cannot act, be attacked or be healed, and the game ends a second later
tags: [health, modals]
player: {hp: 10, mode: cross, facing: right}
npcs:
  guard: {pos: [24, 0], hostile: true}
script:
  - {at: 1000ms, use: punch}
  - {at: 1250ms, expect: {player.ko: true, outcome: loss}}
  - heal: {who: player, amount: 50}
  - hold: D
  - {at: 2249ms, expect: {player.hp: 0, player.pos: [0, 0], npcs.guard.hp: 100, hud.modal: none}}
  - {at: 2250ms, expect: {hud.modal: game_over}}
  - {at: 5s, expect: {npcs.guard.uses: 1}}
