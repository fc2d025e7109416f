title: The toggle shows a turning arrow for the 100 ms of a transition, and then the new mode at rest
script:
  - press: Q
  - snapshot: pressed
  - {at: 99ms, expect: {player.mode: jab, hud.mode.label: INTERACT}}
  - snapshot: last instant
  - {at: 100ms, expect: {hud.mode.label: JAB, hud.mode.border: "#00ccff"}}
