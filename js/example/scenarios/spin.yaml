title: A spin hits the guards nearby, and provokes them
rules: ../rules.yaml
npcs:
  near: {pos: [-48, 0]}  # Its edge is just within the 40 px.
  far: {pos: [49, 0]}
script:
  - {press: Space}
  - {at: 199ms, expect: {npcs.near.hp: 60, npcs.near.hostile: false}}
  - {at: 200ms, expect: {npcs.near.hp: 40, npcs.near.hostile: true, npcs.far.hp: 60, npcs.far.hostile: false}}
