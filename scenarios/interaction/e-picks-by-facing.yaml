title: E picks what is nearest the facing, then what is nearest
extends: ../_both-games.yaml
tags: [interaction]
player: {facing: right}
objects:
  beside: {kind: item, pos: [0, 10]}
  far: {kind: item, pos: [32, 0]}
  near: {kind: item, pos: [20, 0]}
  beyond: {kind: item, pos: [33, 0]}
script:
  - {repeat: 3, steps: [{press: E}]}
  - expect: {player.items: [near, far, beside], objects.near.pos: none}
  - press: E
  - expect: {player.last_refusal: no_target, objects.beyond.pos: [33, 0]}
