title: A guard who is knocked out loses the blow under way
rules: ../rules.yaml
npcs:
  guard: {pos: [25, 0], hp: 20, hostile: true}
script:
  - {at: 100ms, press: Space}
  - {at: 300ms, expect: {npcs.guard.ko: true}}
  - {at: 1s, expect: {player.hp: 100}}
