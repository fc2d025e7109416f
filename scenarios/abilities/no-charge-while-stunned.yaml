title: A button that is held during a stun gathers no charge
rules:
  extends: break-escape
  abilities:
    smash: {key: F, damage: 10, range: 50, hold_time: 1s}
    bash: {area: single, range: 50, cooldown: 1h, windup: 100ms, effects: [{stun: 2s}]}
  kits:
    player: {abilities: [smash], modes: []}
    basher: {abilities: [bash]}
  hud: {kind: abilities}
player: {facing: right}
npcs:
  g: {kit: basher, pos: [24, 0], hostile: true}
script:
  - {at: 500ms, hold: F}
  - {at: 2100ms, release: F}
  - {expect: {npcs.g.hp: 90..100}}  # Uncharged, or dropped.
