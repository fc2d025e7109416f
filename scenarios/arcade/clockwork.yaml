# A roster with no dice in it, so that every result can be worked out. All stand in range, and have 100 HP.
#   heavy   25 damage at 100, 1100, 2100 and 3100 ms
#   light   10 damage at 0, 1000, ... 9000 ms; twin is the same
#   sleeper 100 damage at 4500 ms
title: Clockwork
rules:
  abilities:
    thump: {damage: 25, cooldown: 1s, windup: 100ms, area: single, range: 50}
    poke: {damage: 10, cooldown: 1s, area: single, range: 50}
    finisher: {damage: 100, cooldown: 10s, windup: 4500ms, area: single, range: 50}
  kits:
    heavy: {abilities: [thump]}
    light: {abilities: [poke]}
    sleeper: {abilities: [finisher]}
roster:
  heavy: {name: Héloïse, emoji: 🐘, kit: heavy, favourite: bout, celebration: {says: Stomp!, dance: swell}}
  light: {name: <b>Tom & "Jo"</b>, emoji: 🐭, kit: light, favourite: bout}
  sleeper: {name: 眠り猫 💤, emoji: 🐈, kit: sleeper, favourite: dummy, recommends: It holds still.}
  twin: {name: =Twin, emoji: 🐹, kit: light, favourite: dummy}
games:
  bout:
    name: Bout
    rival: rival
    score: won * 100 + self.hp
    scenario:
      npcs:
        rival: {pos: [30, 0], kit: light, hostile: true}
  dummy:
    name: Dummy
    score: target.damage_taken * 2 - time / 100
    scenario:
      duration: 5s
      npcs:
        dummy: {pos: [30, 0], passive: true}
