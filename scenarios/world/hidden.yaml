title: A hidden NPC is not there until it is revealed
tags: [world, npcs]
player: {mode: jab, facing: right}
npcs:
  lurker: {pos: [24, 0], hostile: true, hidden: true}
script:
  - {use: punch}
  - {at: 1s, expect: {npcs.lurker.hp: 100, npcs.lurker.uses: 0, npcs.lurker.icon: none}}
  - {reveal: lurker}
  - {use: punch}
  - {at: 1300ms, expect: {npcs.lurker.hp: 90, npcs.lurker.uses: 1, npcs.lurker.icon: combat}}
