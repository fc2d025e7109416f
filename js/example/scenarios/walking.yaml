title: Diagonals are no faster
rules: ../rules.yaml
script:
  - {hold: D}
  - {at: 500ms, expect: {player.pos: [60, 0]}}
  - {hold: S}
  - {at: 1500ms, expect: {player.pos: [145, 85]}}  # 120 px, at 45 degrees.
