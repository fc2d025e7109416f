title: Picking an emoji, then players and a game, with the page's animations
tags: [arcade]
arcade: clockwork.yaml
script:
  # 1248 px hold four cards of 300, 16 apart.
  - at: 300ms
    expect:
      page.columns: 4
      page.card.light.rect: [332, 76, 300, 164]
      page.card.heavy.gradient: ["#3b82f6b3", "#1d4ed8b3"]
      page.card.light.gradient: ["#8b5cf6b3", "#7c3aedb3"]
      page.card.heavy.face.value: floating
      page.bubble.sleeper.value: It holds still.
      page.bubble.sleeper.speaker.value: dummy
  - hover: card.heavy.name
  - expect: {page.card.heavy.face.value: looking-right, page.card.heavy.face.scale: 112}

  - click: card.heavy.avatar
  - hover: picker.7
  - expect: {page.picker: heavy, page.card.heavy.face.icon: 🐙, characters.heavy.emoji: 🐘}
  - snapshot: picker
  - click: picker.7
  - expect: {page.picker: none, characters.heavy.emoji: 🐙}

  - {at: 1s, click: game.bout}
  - click: overlay.pick.heavy
  - expect: {matches: 0, page.overlay: bout, page.overlay.start.opacity: 40, page.overlay.pick.light.ready.text: Waiting}
  - click: overlay.pick.light
  - expect: {page.overlay.pick.light.ready.text: P2 ready, page.overlay.pick.light.face.value: bouncing}
  - snapshot: overlay
  - {at: 2s, click: overlay.start}
  - expect: {matches: 1, page.overlay: none, page.card.heavy.best.value: 0, page.bubble.light.opacity: 0}

  # Numbers count up over 800 ms, and a bubble pops in 250.
  - {at: 2125ms, expect: {page.bubble.light.opacity: 50, page.bubble.heavy.opacity: 100}}
  - at: 2400ms
    expect:
      page.card.heavy.best.value: 80
      page.card.heavy.xp.progress: 15
      page.card.heavy.face.value: swell
      page.card.heavy.cheer.value: Stomp!
      page.card.light.face.value: bouncing
      page.confetti: "> 0"
  - {at: 2800ms, snapshot: celebration}
  - expect: {page.card.heavy.best.value: 160, page.card.heavy.xp.number.text: 30/100 XP, page.board.versus.1.figure.text: 1-0-0}
  - {at: 4500ms, expect: {page.confetti: 0}}

  - click: game.dummy
  - expect: {page.overlay.pick.heavy.best.text: Not played yet}
  - press: Escape
  - click: game.bout
  - expect: {page.overlay.pick.heavy.best.text: "Best 160, 1-0-0"}
  - click: overlay.pick.twin
  - click: overlay.pick.sleeper
  - click: overlay.challenge
  - click: next_day
  - expect: {day: 2, page.board.challenges.1.figure.text: 6 days}
  - click: accept.1
  - expect: {challenges.1.status: accepted, last.results: [loss, win]}
  - {at: 8s, hover: none}
