title: The inventory sorts by type, and a slot's key or a right click uses it
tags: [optional]
rules: break-escape-plus
player: {hp: 55, items: [phone, medkit, key, coffee]}
script:
  - {expect: {player.items: [medkit, coffee, key, phone]}}
  - {press: 3}
  - {press: 1}
  - {expect: {player.equipped: key, player.hp: 95, player.items: [coffee, key, phone]}}
  - {right_click: hud.item.coffee}
  - {give: medkit}
  - {press: 1}
  - {expect: {player.hp: 100, player.last_refusal: unhurt, player.items: [medkit, key, phone]}}
