title: An effect can take a buff off, or take an actor away with no knockout
rules:
  buffs:
    curse: {duration: 1s, on_end: [{damage: 50}]}
  abilities:
    hex: {area: self, effects: [{buff: curse}]}
    cleanse: {area: self, effects: [{remove: curse}]}
    banish: {area: self, effects: [{vanish: true, to: nearest}]}
  kits:
    player: {abilities: [hex, cleanse, banish]}
npcs:
  near: {pos: [40, 0], passive: true}
  far: {pos: [80, 0], passive: true}
script:
  - {use: hex}
  - {at: 500ms, use: cleanse}
  - {at: 1s, expect: {player.buffs.curse.stacks: 0, player.hp: 100}}  # It did not run out, so it had no `on_end`.
  - {use: banish}
  - {expect: {npcs.near.hidden: true, npcs.near.ko: false, enemies: 1}}
