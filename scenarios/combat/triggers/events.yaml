title: Triggers hear the start, a use, a buff, a critical hit, a timer and an ally's knockout
rules:
  buffs:
    keen: {duration: 1s}
  abilities:
    focus: {area: self, effects: [{buff: keen}]}
    stab: {area: single, range: 100, damage: 10, crit_chance: 100%}
  kits:
    player:
      hp: 1000
      abilities: [focus, stab]
      triggers:
        - {event: start, effects: [{shield: 7}]}
        - {event: use, effects: [{heal: 1}]}
        - {event: buffed, effects: [{heal: 10}]}
        - {event: crit, effects: [{heal: hit.damage}]}
        - {every: 2s, effects: [{heal: 100}]}
        - {event: ally_knockout, effects: [{heal: target.max_hp}]}
player: {hp: 100}
npcs:
  foe: {pos: [50, 0], passive: true}
  friend: {team: player, pos: [-50, 0], passive: true, max_hp: 300}
script:
  - {expect: {player.shield: 7}}
  - {use: focus}
  - {expect: {player.hp: 111}}
  - {at: 100ms, use: stab}
  - {at: 1999ms, expect: {player.hp: 132, npcs.foe.hp: 80}}
  - {at: 2s, expect: {player.hp: 232}}
  - {damage: {who: friend, amount: 300}}
  - {expect: {player.hp: 532}}
