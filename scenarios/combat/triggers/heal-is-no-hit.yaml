title: A blow that only helps a teammate sets off no item
rules:
  passives:
    barb: {triggers: [{event: hit, effects: [{damage: 30}]}]}
  abilities:
    mend: {area: single, range: 200, cooldown: 1s, effects: [{heal: 10, to: target}]}
  kits:
    player: {abilities: [mend], passives: {barb: 1}}
player: {policy: {target: {side: allies, except: self}}}
npcs:
  friend: {team: player, pos: [50, 0], passive: true, hp: 50}
duration: 500ms
script:
  - {at: 500ms, expect: {npcs.friend.hp: 60}}
