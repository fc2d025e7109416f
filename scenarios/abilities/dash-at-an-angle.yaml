title: A body stops a dash that meets it at an angle
rules:
  extends: break-escape
  abilities:
    rush: {key: LeftClick, area: self, windup: 200ms, effects: [{dash: 200}]}
  kits:
    player: {abilities: [rush], modes: []}
  hud: {kind: abilities}
npcs:
  d: {pos: [50, 0], passive: true}
script:
  - {click: [200, 30]}
  - {at: 300ms, expect: {player.pos: [30..31, 4..5]}}
