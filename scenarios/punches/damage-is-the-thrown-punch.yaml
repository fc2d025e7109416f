title: Switching mode in mid-jab does not change its damage
tags: [punches, modes]
player: {mode: jab, facing: right}
npcs:
  dummy: {pos: [24, 0], passive: true}
script:
  - use: punch
  - {at: 100ms, press: Q}
  - {at: 300ms, expect: {npcs.dummy.hp: 90, player.mode: cross}}
