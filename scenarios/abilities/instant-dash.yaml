title: A body stops a dash that takes no time
# The boxes touch at x = 50 - 10 - 9 = 31.
rules:
  extends: break-escape
  abilities:
    rush: {area: self, effects: [{dash: 100}]}
  kits:
    player: {abilities: [rush], modes: []}
  hud: {kind: abilities}
player: {facing: right}
npcs:
  d: {pos: [50, 0], passive: true}
script:
  - {use: rush}
  - {at: 300ms, expect: {player.pos: [30..31, 0]}}
