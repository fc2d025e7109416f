title: Two weeks of XP, streaks, achievements, challenges and standings
tags: [arcade]
arcade: clockwork.yaml
script:
  # Heavy wins at 3100 ms, having taken four pokes.
  - play: {game: bout, players: [heavy, light]}
  - expect:
      last.results: [win, loss]
      last.scores: [160, 0]
      characters.heavy.xp: 30
      characters.light.xp: 20
      characters.heavy.achievements: [first_win, fast_win]
      characters.light.achievements: []
      characters.light.recommends: bout
  # From the second seat, the sleeper is 50 points behind when its one blow lands.
  - play: {game: bout, players: [light, sleeper]}
  - expect: {last.scores: [0, 150], characters.sleeper.achievements: [first_win, fast_win, comeback]}
  # The sleeper never lands it on heavy.
  - play: {game: bout, players: [sleeper, heavy]}
  - expect:
      last.scores: [0, 200]
      characters.heavy.achievements: [first_win, fast_win, flawless]
      characters.sleeper.streak: 0
      characters.sleeper.best_streak: 1
  # Two tenth pokes trade.
  - play: {game: bout, players: [light, twin]}
  - expect: {last.results: [draw, draw], characters.twin.draws: 1, characters.twin.xp: 20}
  # Heavy and light both have 60 XP, and heavy has more wins.
  - expect: {leaderboard: [heavy, light, sleeper, twin], champion: heavy, characters.light.xp: 60}

  # In turns, the higher score wins: 200 - 31 against 200 - 45. Alone, light runs out of time: 120 - 50.
  - play: {game: dummy, players: [sleeper, heavy]}
  - expect: {last.results: [loss, win], last.scores: [155, 169], characters.heavy.xp: 90, characters.heavy.level: 1}
  - play: {game: dummy, players: [light]}
  - expect: {last.results: [draw], characters.light.best.dummy: 70, characters.twin.best.dummy: none}

  - challenge: {game: bout, players: [twin, heavy]}
  - challenge: {game: bout, players: [light, heavy]}
  - challenge: {game: dummy, players: [light, sleeper]}
  - decline: 2
  - days: 6
  - accept: 1
  - expect: {week: 1, challenges.1.status: accepted, challenges.2.status: declined, challenges.3.status: open}
  - expect: {characters.heavy.xp: 120, characters.heavy.level: 2, characters.heavy.streak: 4}
  - days: 1
  - expect: {day: 8, week: 2, challenges.3.status: expired, champion: none, leaderboard: []}

  # Equal in XP and wins, so the higher total score leads: 169 against 155.
  - play: {game: dummy, players: [sleeper]}
  - play: {game: dummy, players: [heavy]}
  - expect:
      leaderboard: [heavy, sleeper]
      matches: 9
      characters.heavy.achievements: [first_win, fast_win, flawless, streak]
      characters.heavy.games: 5
      characters.heavy.best.bout: 200
      characters.heavy.versus.sleeper.bout: [1, 0, 0]
      characters.sleeper.versus.heavy.dummy: [0, 1, 0]
      characters.light.versus.twin.bout: [0, 0, 1]
      characters.sleeper.wins: 2
      characters.sleeper.losses: 2
      characters.sleeper.xp: 100
      characters.sleeper.level: 2
      # Light mostly loses at its favourite, and has done no worse than draw at the other.
      characters.light.recommends: dummy
      characters.twin.recommends: bout
  - {at: 5s, challenge: {game: bout, players: [twin, light]}}
