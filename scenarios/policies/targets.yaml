title: A policy and each of its priorities can choose a target
rules:
  abilities:
    zap: {area: single, range: 200, damage: 10, cooldown: 1s}
    mend: {area: single, range: 200, cooldown: 1s, effects: [{heal: 10, to: target}]}
  kits:
    player: {abilities: [zap, mend]}
player:
  policy:
    reaction: 100ms
    target: weakest
    priorities:
      - {use: mend, target: {side: allies, pick: weakest}, when: target.hp < 50}
      - {use: zap}
npcs:
  friend: {team: player, pos: [-50, 0], passive: true, hp: 45}
  near: {pos: [50, 0], passive: true}
  frail: {pos: [150, 0], passive: true, hp: 60}
duration: 500ms
script:
  - {at: 500ms, expect: {npcs.friend.hp: 55, npcs.frail.hp: 50, npcs.near.hp: 100}}
