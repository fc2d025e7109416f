title: A click walks around furniture, and a click inside it is refused
tags: [world]
objects:
  desk: {kind: furniture, pos: [50, 0], box: [22, 50]}
script:
  - {move_to: [100, 0]}
  # Past the corners [30, 30] and [70, 30]: 42.5 + 40 + 42.5 px, at 1.5 px a step.
  - {at: 820ms, expect: {player.animation: walk_south-east}}
  - {at: 860ms, expect: {player.pos: [100, 0], player.animation: idle}}
  - {move_to: [50, 0]}
  - {expect: {player.last_refusal: unreachable}}
