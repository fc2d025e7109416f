title: The operators and functions of a formula
rules:
  stats:
    half: 1 / 2
    nothing: 1 / 0
    remainder: (3 + 4) % 4
    powers: -2 ^ 2 + 9 ^ 0.5
    rounded: round(2.5) * 100 + floor(1.9) * 10 + ceil(0.1)
    held: clamp(15, 0, 10) + min(1, 2) + max(1, 2) + abs(-3)
    chosen: if(half < 1 and not nothing, 1.5s, 0)
script:
  - expect:
      player.stats.half: 0.5
      player.stats.nothing: 0
      player.stats.remainder: 3
      player.stats.powers: -1
      player.stats.rounded: 311
      player.stats.held: 16
      player.stats.chosen: 1500
