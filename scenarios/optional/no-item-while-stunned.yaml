title: A stunned player consumes no item
rules:
  extends: break-escape
  abilities:
    hit: {damage: 10, range: 50}
    bash: {area: single, range: 50, cooldown: 1h, windup: 100ms, effects: [{stun: 2s}]}
  kits:
    player: {abilities: [hit], modes: []}
    basher: {abilities: [bash]}
  hud: {kind: abilities}
  inventory: {usable: true}
  keys: {slots: [1, 2]}
player: {hp: 50, items: [medkit]}
npcs:
  g: {kit: basher, pos: [24, 0], hostile: true}
script:
  - {at: 500ms, expect: {player.stunned: true}}
  - {press: 1}
  - {expect: {player.hp: 50, player.items: [medkit], player.last_refusal: stunned}}
