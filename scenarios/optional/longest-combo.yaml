title: When two combos end on one press, the longer counts
# Three jabs and a cross deal 30 + 25 x 2.
rules:
  extends: break-escape-plus
  combos:
    sequences:
      big_finish: {sequence: [jab, jab, jab, cross], bonus: 100%, skips_wait: true}
player: {mode: jab, facing: right}
npcs:
  dummy: {pos: [24, 0], passive: true, hp: 200}
script:
  - {repeat: 3, every: 500ms, steps: [{use: punch}]}
  - {at: 1400ms, expect: {player.combo: 3}}
  - {mode: cross}
  - {use: punch}
  - {at: 2100ms, expect: {npcs.dummy.hp: 120}}
