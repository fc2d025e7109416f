title: A solid stops a push, and whoever was pushed hears of it
rules:
  buffs:
    reeling: {duration: 1s, triggers: [{event: wall, effects: [{damage: 15, to: self}]}]}
  abilities:
    shove: {area: circle, range: 100, effects: [{push: 100, over: 200ms}, {buff: reeling, to: target}]}
  kits:
    player: {abilities: [shove]}
objects:
  wall: {kind: furniture, pos: [110, 0], box: [20, 100]}
npcs:
  cornered: {pos: [50, 0], passive: true}
  free: {pos: [-50, 0], passive: true}
script:
  - {use: shove}
  - {at: 80ms, expect: {npcs.cornered.hp: 100}}  # 5 px a step, and the wall is 41 px away.
  - {at: 90ms, expect: {npcs.cornered.hp: 85, npcs.cornered.pos: [91, 0]}}
  - {at: 300ms, expect: {npcs.cornered.pos: [91, 0], npcs.free.pos: [-150, 0], npcs.free.hp: 100}}
