title: A foe goes for whoever taunts, and never for the untargetable
rules:
  abilities:
    bite: {area: single, range: 300, windup: 100ms, cooldown: 1s, damage: 10}
  kits:
    wolf: {abilities: [bite]}
    knight: {passive: true, grants: [taunting]}
    ghost: {passive: true, grants: [untargetable]}
npcs:
  wolf: {kit: wolf, pos: [60, 0], hostile: true}
  knight: {kit: knight, team: player, pos: [200, 0], hp: 10}
  ghost: {kit: ghost, team: player, pos: [60, 20]}
script:
  - {at: 100ms, expect: {npcs.knight.ko: true, player.hp: 100}}
  - {at: 1100ms, expect: {player.hp: 90, npcs.ghost.hp: 100}}
