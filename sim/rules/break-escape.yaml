spar: 1
title: Break Escape as its design notes intend it

abilities:
  jab:
    damage: 10
    cooldown: 500ms
    windup: 300ms
    range: 50
    cost: 10
    group: punches
    animation: lead-jab
  cross:
    damage: 25
    cooldown: 1500ms
    windup: 600ms
    range: 50
    cost: 30
    group: punches
    animation: cross-punch
  npc_punch:
    damage: 10
    cooldown: 2000ms
    telegraph: 500ms
    windup: 1250ms
    area: single
    range: 32
    leeway: 16
    stands_still: true
    animation: attack

modes:
  interact: {transition: 100ms, label: INTERACT, border: "#00ff00", icon: 🖐️, frame: 0}
  jab: {ability: jab, transition: 100ms, label: JAB, border: "#00ccff", icon: 👊, frame: 6}
  cross: {ability: cross, transition: 100ms, label: CROSS, border: "#ff0000", icon: 💥, frame: 11}

kits:
  player:
    hp: 100
    speed: 150
    run_speed: 225
    box: [18, 10]
    abilities: [jab, cross]
    modes: [interact, jab, cross]
    resource: {name: stamina, max: 0, delay: 1s, every: 50ms}  # Off until `max` is raised.
  npc: {hp: 100, speed: 120, box: [20, 10], abilities: [npc_punch]}

switching: {during_transition: starts_next, damage_from: thrown}
interaction: {reach: 32, stop_short: 24, auto_mode: jab, auto_revert: 100ms, auto_on_hostiles: true, drop_radius: 8}
behaviour: {aggro: 400, notice: 96, home_radius: 32, stroll_speed: 100}
knockout: {game_over_after: 1000ms}
chairs: {kick_speed: 1200, top_speed: 200, drag: 100, bounce: 30%}

locks:
  key: {kind: key, pick: lockpick}
  pin: {kind: code, tries: 3}
  password: {kind: code, tries: 3}
  rfid: {kind: minigame}
  biometric: {kind: minigame}
  bluetooth: {kind: minigame}
  minigame: {kind: minigame}

combos:
  window: 0  # Off until this is raised.
  sequences:
    one_two: {sequence: [jab, jab, cross], bonus: 50%}

keys:
  up: [W, Up]
  down: [S, Down]
  left: [A, Left]
  right: [D, Right]
  run: [Shift]
  interact: [E]
  cycle_mode: [Q]
  preferences: [P]
  close: [Escape]

characters:
  hacker: {label: Hacker, headshot: 😎}
  spy: {label: Spy, headshot: 🕵️}
  guard: {label: Guard, headshot: 💂}
  worker: {label: Worker, headshot: 👷}

items:
  key: {icon: 🔑, type: key}
  keycard: {icon: 💳, type: key}
  lockpick: {icon: 🔧, type: tool}
  notepad: {icon: 📓, type: tool}
  phone: {icon: 📱, type: tool}
  medkit: {icon: 🩹, type: consumable, heals: 40}
  coffee: {icon: ☕, type: consumable, heals: 10}

# The habits are this project's own estimates, not measurements of players.
policies:
  masher: {reaction: 0ms..150ms, fumble: 40%}
  novice: {reaction: 400ms..900ms, fumble: 20%}
  average: {reaction: 200ms..450ms, fumble: 10%, dodge: 20%}
  skilled: {reaction: 150ms..300ms, fumble: 4%, dodge: 55%}
  expert:
    reaction: 100ms..180ms
    fumble: 1%
    dodge: 90%
    priorities:
      - {use: cross, when: self.uses == 0}
      - {use: jab}
