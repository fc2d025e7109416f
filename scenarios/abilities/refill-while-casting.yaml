title: With no delay, spending a resource does not lose the point on its way
# 10 s at a point a second is 10 points.
rules:
  extends: break-escape
  abilities:
    bolt: {area: single, range: 100, damage: 1, cost: 5, cooldown: 900ms}
  kits:
    player: {abilities: [bolt], modes: [], resource: {name: mana, max: 100, delay: 0s, every: 1s}}
  hud: {kind: abilities}
player: {policy: {reaction: 0ms}}
npcs:
  d: {pos: [24, 0], passive: true, hp: 1000}
duration: 10s
script:
  - {at: 10s, expect: {player.uses: 12, player.resource: 50}}  # 100 - 12 x 5 + 10
