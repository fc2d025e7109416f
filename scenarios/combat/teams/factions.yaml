title: Two factions fight each other as well as the player
rules:
  abilities:
    bite: {area: single, range: 200, windup: 100ms, cooldown: 1s, damage: 10}
  kits:
    npc: {abilities: [bite]}
npcs:
  wolf: {team: wolves, pos: [100, 0]}
  rat: {team: rats, pos: [130, 0], hp: 20}
script:
  - {at: 1100ms, expect: {npcs.rat.ko: true, npcs.wolf.hp: 80, player.hp: 100, outcome: undecided}}
  - {at: 2100ms, expect: {player.hp: 90}}
