title: A hostile guard walks up and clubs the player
rules: ../rules.yaml
npcs:
  guard: {pos: [89, 0], hostile: true}
  lookout: {pos: [0, 250], hostile: true}  # Out of sight.
script:
  - {at: 500ms, expect: {npcs.guard.pos: [59, 0]}}
  - {at: 1499ms, expect: {player.hp: 100}}  # In range at 1 s, and the windup is 500 ms.
  - {at: 1500ms, expect: {player.hp: 85}}
  - {at: 3s, expect: {player.hp: 70, npcs.lookout.pos: [0, 250]}}
