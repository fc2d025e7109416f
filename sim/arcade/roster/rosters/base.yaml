# What every roster starts from.
spar: 1

xp: {game: 20, win: 10, level: 100}

achievements:
  first_win: {name: First win, emoji: 🥇, when: won}
  fast_win: {name: Fast win, emoji: ⚡, when: won and time < 5s}
  flawless: {name: Flawless, emoji: 💎, when: won and self.damage_taken == 0}
  comeback: {name: Comeback, emoji: 🔄, when: won and deficit >= 35}
  streak: {name: Five in a row, emoji: 🔥, when: career.streak >= 5}

emoji: [🦉, 🦊, 🐻, 🐇, 🐯, 🐸, 🐙, 🦄, 🐲, 🤖, 👻, 🥷]
