title: The player's box is 18 by 10, and an NPC's 20 by 10
extends: ../_both-games.yaml
golden: none
npcs:
  east: {pos: [100, 0], passive: true}
  south: {pos: [81, 100], passive: true}
script:
  - {hold: D}
  - {after: 1s, release: D}
  - {hold: S}
  - {after: 1s, expect: {player.pos: [81, 90]}}
