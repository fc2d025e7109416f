title: A week of the built-in roster
tags: [arcade]
arcade: default
script:
  - play: {game: duel, players: [sable, ember]}
  - play: {game: cage, players: [zephyr, ember]}
  - play: {game: duel, players: [ember, basalt]}
  - days: 2
  - play: {game: cage, players: [basalt, sable]}
  - play: {game: gauntlet, players: [sable]}
  - challenge: {game: cage, players: [zephyr, basalt]}
  - {at: 5s, play: {game: gauntlet, players: [basalt]}}
  - {at: 5900ms, expect: {matches: 6, day: 3, characters.sable.games: 3, characters.sable.xp: 60..90}}
