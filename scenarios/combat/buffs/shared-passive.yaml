title: A shared passive reaches the whole team once, at the most stacks that anyone holds
rules:
  stats: {power: 10}
  passives:
    drill: {shared: true, add: {power: 5 * stacks}}
  abilities:
    call: {area: self, effects: [{summon: recruit}]}
  kits:
    player: {abilities: [call]}
    recruit: {passive: true}
player: {passives: {drill: 1}}
npcs:
  sergeant: {team: player, pos: [-90, 0], passive: true, passives: {drill: 2}}
  foe: {pos: [90, 0], passive: true}
script:
  - {use: call}
  - {expect: {player.stats.power: 20, npcs.sergeant.stats.power: 20, npcs.recruit_1.stats.power: 20, npcs.foe.stats.power: 10}}
