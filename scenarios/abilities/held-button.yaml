title: Only its own button lets a held ability go
# A click on the floor or a tap on E does not.
rules:
  extends: swordsman
  abilities:
    bow: {key: F, area: single, range: 300, damage: 20, hold_time: 1s}
  kits: {player: {abilities: [bow]}}
npcs:
  dummy: {pos: [150, 0], passive: true, hp: 1000}
script:
  - {hold: F}
  - {at: 200ms, click: [0, 20]}
  - {at: 900ms, expect: {player.uses: 0}}
  - {at: 1s, release: F}
  - {expect: {npcs.dummy.hp: 960}}
  - {at: 2s, hold: F}
  - {at: 2200ms, press: E}
  - {at: 2900ms, expect: {player.uses: 1}}
  - {at: 3s, release: F}
  - {expect: {npcs.dummy.hp: 920}}
