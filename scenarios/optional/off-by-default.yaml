title: None of the optional mechanics is on in break-escape
tags: [optional]
player: {mode: jab, facing: right, hp: 50, items: [phone, medkit]}
npcs:
  contact: {pos: [24, 0], protection: full, passive: true}
objectives:
  first_blood: {knockout: contact}
script:
  - {press: 2}
  - {right_click: hud.item.medkit}
  - {game: save}
  - {expect: {player.hp: 50, player.items: [phone, medkit], player.last_refusal: disabled, hud.objective: none}}
  - {use: punch}
  - {at: 30s, expect: {npcs.contact.hp: 90, npcs.contact.hostile: true, player.combo: 0, player.resource: 0}}
