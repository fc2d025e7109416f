title: The silenced can walk but use nothing, and the rooted can attack but not walk
rules:
  keys: {right: D}
  buffs:
    hushed: {duration: 1s, grants: [silenced]}
    snared: {duration: 1s, grants: [rooted]}
  abilities:
    hush: {area: self, effects: [{buff: hushed}]}
    snare: {area: self, effects: [{buff: snared}]}
    poke: {area: single, range: 300, damage: 10}
  kits:
    player: {abilities: [hush, snare, poke]}
npcs:
  a: {pos: [0, 100], passive: true}
script:
  - {use: hush}
  - {hold: D}
  - {at: 500ms, use: poke}
  - {expect: {player.last_refusal: silenced, npcs.a.hp: 100, player.pos: [75, 0]}}
  - {at: 1s, use: snare}
  - {at: 1500ms, use: poke}
  - {expect: {npcs.a.hp: 90, player.pos: [150, 0]}}
