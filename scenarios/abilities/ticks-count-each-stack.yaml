title: A tick's amounts count once for each stack
# Three stacks heal 6 and take 3 s off, which leaves 6 s of 10.
rules:
  extends: swordsman
  abilities:
    focus: {area: self, effects: [{buff: flow}]}
  buffs:
    flow: {duration: 1s, stacking: stack, max_stacks: 3, every: 1s, tick: [{reduce_cooldown: 1s}, {heal: 2}]}
  kits: {player: {abilities: [surge, focus]}}
player: {hp: 50, max_hp: 100}
script:
  - {use: surge}
  - {use: focus}
  - {use: focus}
  - {use: focus}
  - {at: 1s, expect: {player.hp: 56, hud.abilities.surge.countdown: 6}}
