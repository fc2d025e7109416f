title: Leap Slam flies 120 px in 400 ms, and hits within 40 px of the landing
tags: [swordsman]
rules: swordsman
npcs:
  under: {pos: [50, 0], passive: true}
  near: {pos: [165, 0], passive: true}
  far: {pos: [120, 46], passive: true}
script:
  - {right_click: [300, 0]}
  - {at: 200ms, expect: {player.pos: [60, 0]}}
  - at: 400ms
    expect: {player.pos: [120, 0], npcs.near.hp: 55, npcs.near.pos: [189, 0], npcs.under.hp: 100, npcs.far.hp: 100}
