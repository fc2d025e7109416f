spar: 1
title: Break Escape with every planned mechanic on, at this project's starting values
extends: break-escape

abilities:
  cross: {hold_time: 1s, hold_bonus: 100%}

kits:
  player:
    resource: {max: 100}

combos: {window: 700ms}
behaviour: {forgive_after: 10s, protects: true}
inventory: {usable: true, sort: type}
saving: {enabled: true, keeps_mode: true, keeps_hostility: true}

keys:
  up: [W, Up, PadUp]
  down: [S, Down, PadDown]
  left: [A, Left, PadLeft]
  right: [D, Right, PadRight]
  run: [Shift, PadLB]
  interact: [E, PadA]
  cycle_mode: [Q, PadY, PadRB]
  preferences: [P, PadStart]
  close: [Escape, PadB]
  slots: [1, 2, 3, 4, 5, 6, 7, 8, 9]

cues:
  swish: {when: mode}
  thud: {when: hit}
  grunt: {when: hurt}
  punching: {when: mode, prompt: Click or press E to punch. Q switches again.}
  hostility: {when: hostile, prompt: They will fight back now.}
  locks: {when: locked, prompt: It is locked. Look for a way to open it.}

hud: {toggle: bottom_right, cooldown_bar: true, damage_numbers: true, between_frames: true, gear: true, objectives: true}
