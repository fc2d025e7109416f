title: A stance lasts until its button comes up, whatever the buff's duration
rules:
  keys: {right: D}
  buffs:
    aiming: {duration: 100ms, multiply: {speed: 0.5}}
  abilities:
    aim: {key: F, area: self, while_held: aiming}
  kits:
    player: {abilities: [aim]}
script:
  - {hold: F}
  - {hold: D}
  - {at: 2s, expect: {player.buffs.aiming.stacks: 1, player.pos: [150, 0]}}
  - {release: F}
  - {at: 3s, expect: {player.buffs.aiming.stacks: 0, player.pos: [300, 0]}}
