title: A kicked chair rolls 200 px in 2 s, and bounces off a wall at 0.3
tags: [world]
objects:
  free: {kind: chair, pos: [20, 0]}
  boxed_in: {kind: chair, pos: [-20, 0]}
  shelf: {kind: furniture, pos: [-188, 0], box: [20, 100]}
npcs:
  bystander: {pos: [120, 0], passive: true}
script:
  - {click: free}
  - {at: 1s, click: boxed_in}
  # Kicked at 300 ms: 200 px/s, slowing by 100 px/s each second.
  - {at: 1300ms, expect: {objects.free.pos: [170, 0]}}
  - {at: 2300ms, expect: {objects.free.pos: [220, 0], npcs.bystander.hp: 100, objects.boxed_in.pos: [-170, 0]}}
  # It met the shelf after 150 px, at 100 px/s. 30 px/s carries it 4.5 px back.
  - {at: 4s, expect: {objects.boxed_in.pos: [-166..-165, 0]}}
