spar: 1
title: A jab turns a friendly guard hostile
tags: [punches]

npcs:
  guard: {pos: [24, 0]}

script:
  - {at: 0ms, press: Q}  # From interact to jab.
  - {at: 200ms, click: guard}
  - {at: 499ms, expect: {npcs.guard.hp: 100}}
  - at: 500ms  # The jab's windup is 300 ms.
    expect: {npcs.guard.hp: 90, npcs.guard.hostile: true, hud.mode.label: JAB}
  - snapshot: first-blood
  - at: 1750ms  # The guard's punch takes 1250 ms.
    expect: {player.hp: 90, hud.hearts: [full, full, full, full, half]}
