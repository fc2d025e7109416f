title: A projectile can hit allies alone, and can pass walls
rules:
  projectiles:
    balm: {speed: 500, hits: allies, passes_walls: true, effects: [{heal: 10 * potency}]}
  abilities:
    mend: {area: self, effects: [{shoot: balm, potency: 3}]}
  kits:
    player: {abilities: [mend]}
player: {facing: right, hp: 50}
objects:
  pane: {kind: furniture, pos: [75, 0], box: [2, 100]}
npcs:
  foe: {pos: [50, 0], passive: true, hp: 50}
  friend: {team: player, pos: [100, 0], passive: true, hp: 50}
script:
  - {use: mend}
  - {at: 500ms, expect: {player.hp: 50, npcs.foe.hp: 50, npcs.friend.hp: 80}}
