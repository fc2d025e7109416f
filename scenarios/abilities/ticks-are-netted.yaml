title: Healing and damage of one instant are netted before a knockout, whatever the order of the buffs
rules:
  extends: break-escape
  abilities:
    both: {area: self, effects: [{buff: poison}, {buff: regen}]}
  buffs:
    poison: {duration: 3s, every: 1s, tick: [{damage: 5}]}
    regen: {duration: 3s, every: 1s, tick: [{heal: 5}]}
  kits:
    player: {abilities: [both], modes: []}
  hud: {kind: abilities}
player: {hp: 5}
script:
  - {use: both}
  - {at: 1s, expect: {player.hp: 5, player.ko: false}}
