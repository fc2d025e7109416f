title: Mashing Space spins no faster
rules: ../rules.yaml
npcs:
  guard: {pos: [25, 0]}
script:
  - {press: Space}
  - {at: 300ms, press: Space}  # Too soon: the cooldown is 600 ms.
  - {at: 550ms, expect: {npcs.guard.hp: 40}}
  - {at: 600ms, press: Space}
  - {at: 800ms, expect: {npcs.guard.hp: 20}}
