title: The undying keep their last point of health
rules:
  buffs:
    last_stand: {duration: 1s, grants: [undying]}
  abilities:
    defy: {area: self, effects: [{buff: last_stand}]}
  kits:
    player: {abilities: [defy]}
script:
  - {use: defy}
  - {at: 999ms, damage: {who: player, amount: 500}}
  - {expect: {player.hp: 1, player.ko: false}}
  - {at: 1s, damage: {who: player, amount: 1}}
  - {expect: {player.ko: true}}
