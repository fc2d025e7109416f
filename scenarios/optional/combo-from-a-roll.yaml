title: An ability with no area cannot miss, so it counts as a step of a combo
# A roll and then a cleave deal double: 2 x 20.
rules:
  extends: swordsman
  combos: {window: 700ms, sequences: {rolling_cut: {sequence: [roll, cleave], bonus: 100%}}}
  abilities:
    roll: {area: self, windup: 100ms, cooldown: 1s, effects: [{dash: 10}]}
  kits: {player: {abilities: [cleave, roll]}}
player: {facing: right}
npcs:
  dummy: {pos: [44, 0], passive: true, hp: 1000}
script:
  - {use: roll}
  - {at: 200ms, use: cleave}
  - {at: 1s, expect: {npcs.dummy.hp: 960}}
