title: A reload gives back the equipped item and the facing
rules: break-escape-plus
player: {items: [lockpick], facing: left, mode: jab}
npcs:
  dummy: {pos: [24, 0], passive: true}
script:
  - {press: "1"}
  - {face: right}
  - {expect: {player.equipped: lockpick}}
  - {game: save}
  - {at: 1s, game: reload}
  - {expect: {player.equipped: lockpick, player.facing: right}}
  - {use: punch}
  - {at: 1400ms, expect: {npcs.dummy.hp: 90}}
