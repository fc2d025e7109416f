# The fight in clip.gif. Its check is meant to fail.
title: Leap Slam should catch all three guards
rules: swordsman
duration: 3s
npcs:
  sentry: {pos: [44, 0], hostile: true}
  left: {pos: [150, -24], passive: true}
  right: {pos: [160, 26], passive: true}
  back: {pos: [173, 0], passive: true}
script:
  - {at: 300ms, click: sentry}
  - {at: 1600ms, right_click: [300, 0]}
  - {at: 2600ms, expect: {npcs.left.hp: 55, npcs.right.hp: 55, npcs.back.hp: 55}}
