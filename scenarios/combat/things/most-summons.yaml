title: The oldest summon goes to make room
rules:
  abilities:
    call: {area: self, effects: [{summon: totem, most: 2}]}
  kits:
    player: {abilities: [call]}
    totem: {passive: true, hp: owner.max_hp / 4}
script:
  - {use: call}
  - {at: 100ms, use: call}
  - {expect: {npcs.totem_1.hidden: false, npcs.totem_1.team: player, npcs.totem_2.hp: 25}}
  - {at: 200ms, use: call}
  - {expect: {npcs.totem_1.hidden: true, npcs.totem_2.hidden: false, npcs.totem_3.hidden: false}}
