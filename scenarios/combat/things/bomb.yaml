title: A projectile's own triggers happen where it is, and it outlives its maker
rules:
  projectiles:
    bomb:
      speed: 100
      lasts: 1s
      triggers: [{event: expire, effects: [{damage: 25, to: {side: enemies, within: 40}}]}]
  abilities:
    lob: {area: self, effects: [{shoot: bomb}]}
  kits:
    player: {abilities: [lob]}
player: {facing: right}
npcs:
  by_the_player: {pos: [0, 30], passive: true}
  by_the_bomb: {pos: [100, 30], passive: true}
script:
  - {use: lob}
  - {at: 100ms, damage: {who: player, amount: 100}}
  - {at: 999ms, expect: {npcs.by_the_bomb.hp: 100}}
  - {at: 1s, expect: {npcs.by_the_bomb.hp: 75, npcs.by_the_player.hp: 100}}
