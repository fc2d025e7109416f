# Risk of Rain 2's published formula: at armour A, a hit does 1 - A / (100 + abs(A)) of its damage.
title: Ten hits of 100 on a player with armour
tags: [balance]
rules:
  decimals: 3
  stats: {armour: 0}
  damage_types:
    normal: {taken: 1 - target.armour / (100 + abs(target.armour))}
  passives:
    plate: {add: {armour: 20 * stacks}}
    rust: {add: {armour: -20 * stacks}}
  abilities:
    club: {area: single, range: 60, damage: 100, cooldown: 1s}
  kits:
    player: {hp: 10000}
    npc: {abilities: [club]}
npcs:
  brute: {pos: [30, 0], hostile: true, policy: {}}
metrics:
  share_taken: {value: self.damage_taken / (100 * target.uses), better: lower}
script:
  - {at: 9500ms, expect: {player.hp: 9000, npcs.brute.uses: 10}}
  - {damage: {who: brute, amount: 100}}  # That ends it.
fights: 10
bands: {share_taken: 1}
