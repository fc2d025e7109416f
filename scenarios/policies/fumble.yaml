title: A fumbled use costs its cooldown, and gives no buff, invulnerability or leap
rules: swordsman
player: {policy: {reaction: 0ms, fumble: 100%, priorities: [{use: surge}, {use: blade_dance}]}}
npcs:
  d: {pos: [100, 0], passive: true}
duration: 2s
script:
  - {at: 100ms, damage: {who: player, amount: 10}}
  - {expect: {player.uses: 2, npcs.d.hp: 100, player.buffs.surge.stacks: 0, player.shield: 30, player.pos: [0, 0]}}
