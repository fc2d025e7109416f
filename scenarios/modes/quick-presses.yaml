title: Q during a transition starts the next one
tags: [modes]
script:
  - {at: 0ms, press: Q}
  - {at: 50ms, snapshot: old-icon-half-gone}
  - press: Q
  - expect: {player.mode: cross, hud.mode.label: INTERACT}
  - {at: 149ms, expect: {hud.mode.label: INTERACT}}
  - {at: 150ms, expect: {hud.mode.label: CROSS, hud.mode.border: "#ff0000"}}
  - {at: 200ms, snapshot: new-icon-half-grown}
  - {at: 250ms, expect: {hud.mode.frame: 11}}
