title: A reload keeps the mode or hostility only if the rules say so
tags: [optional]
set: {saving: {enabled: true, keeps_mode: true, keeps_hostility: false}}
player: {mode: interact, items: [key]}
npcs:
  clerk: {pos: [24, 0]}
script:
  - {press: Q}
  - {click: clerk}
  - {at: 300ms, game: save}
  - {take: key}
  - {press: Q}
  - {at: 2s, expect: {player.hp: 90}}
  - {game: reload}
  - {expect: {player.hp: 100, player.mode: jab, player.items: [key], npcs.clerk.hp: 90, npcs.clerk.hostile: false}}
