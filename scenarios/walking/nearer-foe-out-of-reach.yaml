# A policy passes over a foe that it cannot get within range of, for one further off that it can.
rooms:
  hall: {size: [500, 200]}
objects:
  counter: {kind: furniture, pos: [100, 100], box: [16, 184]}
player: {pos: [130, 100], policy: expert}
npcs:
  clerk: {pos: [30, 100], passive: true}
  dummy: {pos: [450, 100], passive: true}
script:
  - {at: 15s, expect: {npcs.dummy.ko: true, npcs.clerk.hp: 100}}
