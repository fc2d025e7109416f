title: A gamepad plays too, sounds repeat, and a prompt shows once
tags: [optional]
rules: break-escape-plus
player: {facing: right}
npcs:
  dummy: {pos: [24, 0], passive: true}
script:
  - {press: PadY}
  - {at: 50ms, snapshot: mid-transition}
  # Half way from frame 0 to frame 6.
  - {expect: {hud.mode.frame: 3, hud.prompt: punching}}
  - {press: PadA}
  - {at: 350ms, expect: {npcs.dummy.hp: 90, hud.prompt: hostility}}
  - {at: 450ms, snapshot: a-number-rises}
  - {at: 5s, press: PadRB}
  - {expect: {player.mode: cross, hud.prompt: none}}
