# The four abilities, the shield and the buff come from an action roguelite. The numbers are this project's own.
spar: 1
title: An action roguelite's Swordsman, with the ability HUD
extends: break-escape

abilities:
  jab: none
  cross: none
  cleave:
    label: Cleave
    glyph: sword
    key: LeftClick
    cooldown: 600ms
    windup: 150ms
    damage: 20
    area: box
    range: 48
  leap_slam:
    label: Leap Slam
    glyph: slam
    key: RightClick
    cooldown: 5s
    charges: 2
    telegraph: 400ms
    windup: 400ms
    damage: 45
    knockback: 24
    area: circle
    range: 120
    radius: 40
    effects: [{leap: 120}]
  surge:
    label: Surge
    glyph: bolt
    callout: SURGE
    key: Space
    cooldown: 10s
    area: self
    scales_with: speed
    effects: [{buff: surge, at: press}]
  blade_dance:
    label: Blade Dance
    glyph: blades
    ultimate: true
    key: R
    cooldown: 20s
    recovery: 200ms
    damage: 30
    area: circle
    range: 150
    radius: 24
    repeats: 5
    interval: 200ms
    picks: nearest
    stands_still: true
    effects: [{invulnerable: 1s}, {leap: 300, at: impact}]

buffs:
  surge: {duration: 4s, modifies: {damage: +50%, speed: +40%}, trail: true}

modes: none
combos: {sequences: none}
interaction: {auto_mode: none}

kits:
  player:
    hp: 140
    abilities: [cleave, leap_slam, surge, blade_dance]
    modes: []
    shield: {max: 40, delay: 7s, every: 50ms}
    resource: {name: resource}
    style: {colour: "#facf00"}

keys: {cycle_mode: [], cycle_layout: [F6]}

hud:
  kind: abilities
  layout: B
  stats: {damage: {colour: "#ff5a4a"}, speed: {colour: "#6be38a"}}

policies:
  expert:
    priorities:
      - {use: surge, when: distance < 130}
      - {use: blade_dance, when: self.buff.surge > 0}
      - {use: leap_slam}
      - {use: cleave}
