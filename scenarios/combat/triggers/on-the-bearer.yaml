title: A buff's own start, timer and end go to its bearer
rules:
  buffs:
    curse:
      duration: 1500ms
      triggers:
        - {event: start, effects: [{damage: 1}]}
        - {every: 1s, effects: [{damage: 10}]}
        - {event: expire, effects: [{damage: 30}]}
  abilities:
    hex: {area: single, range: 100, effects: [{buff: curse, to: target}]}
  kits:
    player: {abilities: [hex]}
npcs:
  a: {pos: [50, 0], passive: true}
script:
  - {use: hex}
  - {expect: {npcs.a.hp: 99}}
  - {at: 1s, expect: {npcs.a.hp: 89}}
  - {at: 1500ms, expect: {npcs.a.hp: 59, player.hp: 100}}
