title: A policy pays its reaction for each chance
# At 700 ms it is too slow for every 500 ms telegraph, so it parries none.
rules:
  extends: break-escape
  abilities:
    parry: {area: self, cooldown: 1s, effects: [{invulnerable: 1500ms}]}
  kits: {player: {abilities: [parry], modes: []}}
player:
  policy: {reaction: 700ms, priorities: [{use: parry, when: target.telegraphing}]}
npcs:
  guard: {pos: [24, 0], hostile: true}
duration: 8s
script:
  - {at: 2100ms, expect: {player.uses: 0}}
  - {at: 7900ms, expect: {player.hp: 60}}
