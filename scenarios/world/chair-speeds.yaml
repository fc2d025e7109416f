title: A chair leaves at 1200 px/s, capped at 200 on each axis, and keeps 30% in a bounce
extends: ../_both-games.yaml
golden: none
cases:
  break-escape: {with: {attack: jab}, player.mode: jab}
  swordsman: {with: {attack: cleave}}
player: {facing: right}
objects:
  glancing: {kind: chair, pos: [40, 4]}
  boxed_in: {kind: chair, pos: [-20, 0]}
  shelf: {kind: furniture, pos: [-57, 0], box: [20, 100]}
script:
  - {use: $attack}
  - {at: 1s, face: left}
  - {use: $attack}
  # A tenth of the kick is downwards: 119 px/s, which a drag of 100 stops in 71 px.
  - {at: 4s, expect: {objects.glancing.pos: [240, 75]}}
  # It meets the shelf after 19 px, at 190 px/s. 57 px/s carries it 16 px back.
  - {expect: {objects.boxed_in.pos: [-23, 0]}}
