title: A touch fires once each time that two foes' bodies meet
rules:
  keys: {right: D}
  kits:
    cactus: {passive: true, triggers: [{event: touch, effects: [{damage: 10}]}]}
npcs:
  cactus: {kit: cactus, pos: [50, 0]}
script:
  - {hold: D}
  - {at: 200ms, expect: {player.hp: 100}}  # The boxes meet after 32 px, at 220 ms.
  - {at: 1s, expect: {player.hp: 90, player.pos: [32, 0]}}
  - {place: {who: player, pos: [0, 0]}}
  - {at: 2s, expect: {player.hp: 80}}
