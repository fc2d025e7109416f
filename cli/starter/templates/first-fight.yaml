spar: 1
title: The player starts whole, and attacks a dummy

player: @player@
npcs:
  dummy: {pos: [24, 0], passive: true}

script:
  - expect: {player.hp: @hp@}
  - use: @ability@
  - expect_event: {kind: use, actor: player, ability: @ability@, count: 1}
  - wait_until: target.damage_taken > 0
  - snapshot: first-blood
