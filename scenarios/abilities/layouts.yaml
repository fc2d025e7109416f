title: The four layouts, in the middle of their cooldowns
tags: [swordsman, hud]
rules: swordsman
player: {facing: right}
npcs:
  guard: {pos: [150, 20], hostile: true, hp: 400}
script:
  - {press: Space}
  - {use: leap_slam}
  - {at: 500ms, press: R}
  - {at: 1600ms, damage: {who: player, amount: 25}}
  - {at: 2s, right_click: guard}
  - {at: 2200ms, snapshot: B}
  - {expect: {hud.abilities.surge.duration: 45, hud.abilities.leap_slam.recharge: 44, hud.abilities.blade_dance.countdown: 19}}
  - {press: F6}
  - {at: 2300ms, snapshot: C}
  - {at: 2350ms, press: F6}
  - {at: 2450ms, snapshot: D}
  - {at: 2500ms, press: F6}
  - {at: 2600ms, expect: {hud.layout: A}}
