title: A Swordsman of level 6 cleaves faster, drains health, and sets off lightning and a keg
tags: [swordsman]
rules: swordsman-plus
player:
  facing: right
  hp: 100
  stats: {level: 6}
  passives: {whetstone: 4, glass_edge: 1, leech: 1, storm_ring: 1, powder_keg: 1}
npcs:
  knight: {pos: [40, 0], passive: true, hp: 250, passives: {breastplate: 1}}
  page: {pos: [80, 0], passive: true, hp: 200}
script:
  # Power is (20 + 5 × 4) × 2, and health (140 + 5 × 42) / 2.
  - {expect: {player.stats.power: 80, player.max_hp: 175, player.stats.attack_speed: 1.6}}
  - {use: cleave}
  # 25 armour lets 80% through, and a tenth of that is drained.
  - {at: 100ms, expect: {npcs.knight.hp: 186, player.hp: 106.4}}
  - {at: 374ms, use: cleave}
  - {expect: {player.last_refusal: cooldown}}
  - {at: 375ms, use: cleave}
  - {at: 750ms, use: cleave}
  # The third hit leaps on with half of its 80.
  - {at: 850ms, expect: {npcs.knight.hp: 58, npcs.page.hp: 160}}
  - {at: 1125ms, use: cleave}
  # The last hit finds only 58 health to drain from, and the keg deals 80.
  - {at: 1225ms, expect: {npcs.knight.ko: true, npcs.page.hp: 80, player.hp: 125}}
