title: A phasing body passes its own team, and no other
rules:
  keys: {right: D}
  kits:
    player: {grants: [phasing]}
npcs:
  friend: {team: player, pos: [50, 0], passive: true}
  foe: {pos: [120, 0], passive: true}
script:
  - {hold: D}
  - {at: 1s, expect: {player.pos: [102, 0]}}  # 120 - 9 - 9
