spar: 1
title: The Arcade
rules: arcade

roster:
  sable:
    name: Sable
    emoji: 🦉
    kit: swordsman
    policy: fencer
    theme: player1
    favourite: duel
    recommends: One blade, one rival. Perfect.
    celebration: {says: As planned., dance: swell}
  ember:
    name: Ember
    emoji: 🦊
    kit: caster
    policy: kiter
    theme: player2
    favourite: duel
    recommends: So much room to run!
    celebration: {says: Too hot to handle!, dance: sway}
  basalt:
    name: Basalt
    emoji: 🐻
    kit: brute
    policy: smasher
    theme: ["#f59e0b", "#b45309"]
    favourite: gauntlet
    recommends: More of them. Good.
    celebration: {says: Hrm. Good., dance: shake}
  zephyr:
    name: Zéphyr
    emoji: 🐇
    kit: boxer
    policy: scrapper
    theme: ["#10b981", "#047857"]
    favourite: cage
    recommends: Nowhere to hide in there.
    celebration: {says: "Did you see that?", dance: jump}

games:
  duel:
    name: Duel
    emoji: 🤺
    rival: rival
    score: won * 500 + self.hp_percent * 3 + 100 - target.hp_percent
    scenario:
      player: {pos: [-140, 0], facing: right}
      npcs:
        rival: {pos: [140, 0], facing: left, hostile: true, kit: swordsman, policy: novice}
  cage:
    name: Cage match
    emoji: 🥊
    rival: rival
    score: won * 500 + self.hp_percent * 3 + 100 - target.hp_percent
    scenario:
      rooms:
        cage: {rect: [-80, -64, 160, 128], walls: [8, 8, 8, 8], label: The cage}
      player: {pos: [-40, 0], facing: right}
      npcs:
        rival: {pos: [40, 0], facing: left, hostile: true, kit: brute, policy: novice}
  gauntlet:
    name: Gauntlet
    emoji: 🏰
    score: target.damage_taken + won * max(0, 1000 - time / 50)
    scenario:
      npcs:
        guard: {pos: [220, 0], hostile: true, count: 6, spread: 90, damage: 18..36, speed: 170}
