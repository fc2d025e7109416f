title: A square reaches its corners, and a reach to the edge counts a body's box
rules:
  abilities:
    blast:
      area: self
      effects:
        - {damage: 1, to: {within: 50}}
        - {damage: 10, to: {within: 50, reach: edge}}
        - {damage: 100, to: {within: 50, shape: square}}
  kits:
    player: {abilities: [blast]}
    npc: {hp: 1000, passive: true}
player: {facing: right}
npcs:
  inside: {pos: [0, 50]}
  rim: {pos: [58, 0]}
  corner: {pos: [-48, -48]}
script:
  - {use: blast}
  - {expect: {npcs.inside.hp: 889, npcs.rim.hp: 990, npcs.corner.hp: 900}}
