# Risk of Rain 2's published formula: n stacks block 1 - 1 / (1 + 0.15 n) of the hits.
title: Twenty hits on a player who may block them
tags: [balance]
rules:
  stats: {block: 0}
  damage_types:
    normal: {avoided: target.block}
  passives:
    charm: {add: {block: 1 - 1 / (1 + 0.15 * stacks)}}
  abilities:
    prod: {area: single, range: 60, damage: 1, cooldown: 1s}
  kits:
    player: {}
    npc: {abilities: [prod]}
npcs:
  brute: {pos: [30, 0], hostile: true, policy: {}}
metrics:
  blocked: 1 - self.damage_taken / target.uses
script:
  - {at: 19500ms, expect: {player.hp: 80, npcs.brute.uses: 20}}
  - {damage: {who: brute, amount: 100}}  # That ends it.
fights: 100
bands: {blocked: 0}
