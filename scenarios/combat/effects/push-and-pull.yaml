title: A push goes its whole distance over time, a pull stops at its centre, and neither moves the immovable
rules:
  abilities:
    gust: {area: circle, range: 100, effects: [{push: 60, over: 300ms}]}
    vortex: {area: self, effects: [{pull: 500, over: 100ms, to: enemies, from: {ahead: 150}}]}
  kits:
    player: {abilities: [gust, vortex]}
    rock: {grants: [immovable]}
player: {facing: right}
npcs:
  a: {pos: [40, 0], passive: true}
  rock: {kit: rock, pos: [0, 40], passive: true}
script:
  - {use: gust}
  - {at: 150ms, expect: {npcs.a.pos: [70, 0]}}
  - {at: 400ms, expect: {npcs.a.pos: [100, 0]}}
  - {use: vortex}
  - {at: 600ms, expect: {npcs.a.pos: [150, 0], npcs.rock.pos: [0, 40]}}
