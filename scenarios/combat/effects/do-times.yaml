title: Effects in a group share a condition and a selector, and can repeat
rules:
  abilities:
    flurry:
      area: self
      effects:
        - {do: [{damage: 4}, {heal: 1, to: self}], times: 3, to: nearest}
        - {do: [{shield: 20}, {heal: 5}], when: self.hp < 51}
  kits:
    player: {abilities: [flurry]}
player: {hp: 50}
npcs:
  near: {pos: [40, 0], passive: true}
  far: {pos: [80, 0], passive: true}
script:
  - {use: flurry}
  - {expect: {npcs.near.hp: 88, npcs.far.hp: 100, player.hp: 58, player.shield: 20}}
  - {at: 100ms, use: flurry}
  - {expect: {npcs.near.hp: 76, player.hp: 61, player.shield: 20}}
