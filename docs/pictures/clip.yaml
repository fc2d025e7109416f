# The fight in clip.gif. Its check is meant to fail.
title: Leap Slam should catch them both
rules: swordsman
duration: 3s
npcs:
  guard: {pos: [20, 34], passive: true}
  lookout: {pos: [93, -6], passive: true}
script:
  - {at: 600ms, right_click: [40, 0]}
  - {at: 2000ms, expect: {npcs.guard.hp: 55, npcs.lookout.hp: 55}}
