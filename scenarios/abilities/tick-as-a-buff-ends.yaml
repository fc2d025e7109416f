title: A vulnerability that ends at an instant no longer counts, for a tick as for a hit
rules:
  extends: break-escape
  abilities:
    curse: {range: 50, effects: [{buff: frail, to: target}, {buff: burn, to: target}]}
    hit: {damage: 10, range: 50}
  buffs:
    frail: {duration: 1s, modifies: {damage_taken: +100%}}
    burn: {duration: 3s, every: 1s, tick: [{damage: 10}]}
  kits:
    player: {abilities: [curse, hit], modes: []}
  hud: {kind: abilities}
npcs:
  d: {pos: [24, 0], passive: true, hp: 1000}
player: {facing: right}
script:
  - {use: curse}
  - {at: 1s, expect: {npcs.d.buffs: [burn], npcs.d.hp: 990}}
  - {use: hit}
  - {expect: {npcs.d.hp: 980}}
