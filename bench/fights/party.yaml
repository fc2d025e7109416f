title: A party of seven against five dummies, for two minutes
rules: snkrx
duration: 120s
rooms:
  arena: {rect: [0, 0, 400, 232], walls: [8, 8, 8, 8]}
player: {kit: archer, pos: [200, 116], facing: right, speed: 0, policy: auto}
npcs:
  wizard: {<<: &pinned {team: player, pos: [200, 116], facing: right, speed: 0, policy: auto}, kit: wizard}
  swordsman: {<<: *pinned, kit: swordsman}
  scout: {<<: *pinned, kit: scout}
  cryomancer: {<<: *pinned, kit: cryomancer}
  corruptor: {<<: *pinned, kit: corruptor}
  squire: {<<: *pinned, kit: squire}
  d1: {kit: dummy, pos: [230, 116]}
  d2: {kit: dummy, pos: [255, 126]}
  d3: {kit: dummy, pos: [165, 136]}
  d4: {kit: dummy, pos: [210, 71]}
  d5: {kit: dummy, pos: [280, 96]}
