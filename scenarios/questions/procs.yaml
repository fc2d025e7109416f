# After two items of Risk of Rain 2, by their published numbers. The missile adds 10% of 300%, and the bomb 5% of 180%.
# A missile can set off a bomb, which adds 10% of 5% of 300% of 180%. So both deal 1 + 0.3 + 0.09 + 0.027 times as much.
title: A missile that can set off a bomb, on fifty shots
tags: [balance]
rules:
  passives:
    missile:
      triggers: [{event: hit, chance: 10%, effects: [{damage: 300% * hit.damage, proc: 1}]}]
    bomb:
      triggers: [{event: hit, chance: 5%, effects: [{damage: 180% * hit.damage}]}]
  abilities:
    shot: {area: single, range: 60, damage: 100, cooldown: 1s}
  kits:
    player: {abilities: [shot]}
player: {policy: {}}
npcs:
  dummy: {pos: [30, 0], passive: true, hp: 1000000}
metrics:
  times: dealt / (100 * self.uses)
script:
  - {at: 49500ms, expect: {player.uses: 50, npcs.dummy.hp: 995000}}
  - {damage: {who: dummy, amount: 1000000}}  # That ends it.
fights: 10
bands: {times: 1}
