title: A selector narrows by side, tag, exception and condition
rules:
  abilities:
    smite: {area: self, effects: [{damage: 10, to: {tag: undead}}]}
    execute: {area: self, effects: [{damage: 20, to: {where: target.hp < 95}}]}
    bless: {area: self, effects: [{heal: 5, to: {side: allies, except: self}}]}
    snipe: {area: self, effects: [{damage: 1, to: farthest}, {damage: 2, to: strongest}]}
  kits:
    player: {abilities: [smite, execute, bless, snipe]}
    ghoul: {tags: [undead]}
player: {hp: 50}
npcs:
  friend: {team: player, pos: [-50, 0], passive: true, hp: 50}
  bandit: {pos: [50, 0], passive: true}
  ghoul: {kit: ghoul, pos: [100, 0], passive: true}
  bystander: {pos: [500, 0], hp: 50}
script:
  - {use: smite}
  - {at: 10ms, use: execute}
  - {expect: {npcs.ghoul.hp: 70, npcs.bandit.hp: 100}}
  - {at: 20ms, use: bless}
  - {expect: {player.hp: 50, npcs.friend.hp: 55}}
  - {at: 30ms, use: snipe}
  - {expect: {npcs.ghoul.hp: 69, npcs.bandit.hp: 98, npcs.bystander.hp: 50}}
