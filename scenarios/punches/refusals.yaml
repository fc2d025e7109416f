title: A refused punch says why, and is not buffered
tags: [punches]
script:
  - use: punch
  - expect: {player.last_refusal: wrong_mode}
  - mode: jab
  - use: cross
  - expect: {player.uses: 0}
  - expect_event: {kind: refused, reason: wrong_mode, count: 2}
  - use: punch
  - {at: 299ms, use: punch}
  - expect: {player.last_refusal: busy}
  - {at: 300ms, use: punch}
  - expect: {player.last_refusal: cooldown}
  - {at: 1s, expect: {player.uses: 1}}
