spar: 1
title: The arcade's four kits, with the ability HUD
extends: swordsman

abilities:
  firebolt:
    label: Firebolt
    glyph: flame
    key: LeftClick
    cooldown: 900ms
    windup: 350ms
    damage: 14..22
    hit_chance: 85%
    area: single
    range: 240
    leeway: 40
    effects: [{buff: burning, to: target}]
    style: {colour: "#ff7a2f"}
  frost_ring:
    label: Frost Ring
    glyph: star
    key: RightClick
    cooldown: 4s
    windup: 200ms
    damage: 12
    knockback: 90
    area: circle
    range: 56
    effects: [{buff: chilled, to: target}]
    style: {colour: "#4fd8e8"}
  smash:
    label: Smash
    glyph: slam
    key: LeftClick
    cooldown: 1300ms
    telegraph: 450ms
    windup: 450ms
    damage: 26..46
    area: circle
    range: 44
    leeway: 10
    style: {colour: "#f59e0b"}
  brace:
    label: Brace
    glyph: shield
    key: RightClick
    cooldown: 8s
    area: self
    effects: [{buff: braced, at: press}]
  flurry:
    label: Flurry
    glyph: fist
    key: LeftClick
    cooldown: 200ms
    windup: 80ms
    damage: 8..14
    crit_chance: 20%
    range: 36
    leeway: 6
    style: {colour: "#10b981"}
  haymaker:
    label: Haymaker
    glyph: bolt
    key: RightClick
    cooldown: 3500ms
    windup: 200ms
    damage: 16
    hit_chance: 75%
    area: single
    range: 130
    effects: [{dash: 110}, {stun: 700ms}]

buffs:
  burning: {duration: 2s, every: 500ms, tick: [{damage: 3}]}
  chilled: {duration: 2s, modifies: {speed: -50%}}
  braced: {duration: 2500ms, modifies: {damage_taken: -50%}}

kits:
  swordsman:
    hp: 140
    abilities: [cleave, leap_slam, surge, blade_dance]
    shield: {max: 40, delay: 7s, every: 50ms}
    style: {colour: "#facf00"}
  caster: {hp: 220, speed: 125, abilities: [firebolt, frost_ring], style: {colour: "#8b5cf6"}}
  brute: {hp: 330, speed: 135, box: [22, 12], abilities: [smash, brace], style: {colour: "#f59e0b"}}
  boxer: {hp: 205, speed: 185, abilities: [flurry, haymaker], style: {colour: "#10b981"}}

policies:
  fencer:
    reaction: 300ms..700ms
    fumble: 22%
    dodge: 30%
    priorities:
      - {use: blade_dance, when: self.hp_percent < 35}
      - {use: leap_slam}
      - {use: surge, when: distance < 60 and time > 3s}
      - {use: cleave}
  kiter:
    reaction: 100ms..350ms
    fumble: 5%
    dodge: 50%
    spacing: 120
    priorities: [{use: frost_ring}, {use: firebolt}]
  smasher:
    reaction: 100ms..400ms
    fumble: 10%
    priorities:
      - {use: brace, when: self.hp_percent < 70}
      - {use: smash}
  scrapper:
    reaction: 50ms..250ms
    fumble: 12%
    dodge: 40%
    priorities: [{use: haymaker}, {use: flurry}]
