title: Each letter and each arrow walks its own way, P opens the preferences and Escape closes them
extends: ../_both-games.yaml
golden: none
script:
  - {hold: W}
  - {after: 200ms, release: W}
  - {expect: {player.pos: [0, -30]}}
  - {hold: Up}
  - {after: 200ms, release: Up}
  - {expect: {player.pos: [0, -60]}}
  - {hold: A}
  - {after: 200ms, release: A}
  - {expect: {player.pos: [-30, -60]}}
  - {hold: Left}
  - {after: 200ms, release: Left}
  - {expect: {player.pos: [-60, -60]}}
  - {hold: S}
  - {after: 200ms, release: S}
  - {expect: {player.pos: [-60, -30]}}
  - {hold: Down}
  - {after: 200ms, release: Down}
  - {expect: {player.pos: [-60, 0]}}
  - {hold: D}
  - {after: 200ms, release: D}
  - {expect: {player.pos: [-30, 0]}}
  - {hold: Right}
  - {after: 200ms, release: Right}
  - {expect: {player.pos: [0, 0]}}
  - {press: P}
  - {expect: {hud.modal: preferences}}
  - {press: Escape}
  - {expect: {hud.modal: none}}
