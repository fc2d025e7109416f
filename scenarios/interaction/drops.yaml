title: A knocked-out NPC drops its items in a ring, and each is picked up once
tags: [interaction, health]
player: {items: [phone]}
npcs:
  guard: {pos: [20, 0], items: [keycard, key, phone, memo]}
script:
  - expect: {objects.keycard.pos: none}
  - damage: {who: guard, amount: 100}
  - expect:
      npcs.guard.icon: none
      objects.keycard.pos: [28, 0]
      objects.key.pos: [20, 8]
      objects.phone.pos: [12, 0]
      objects.memo.pos: [20, -8]
  - click: keycard
  - click: phone
  - expect: {player.items: [phone, keycard], player.last_refusal: duplicate}
  - {at: 100ms, snapshot: keycard-fading-in}
  - {at: 200ms, click: keycard}
  - expect: {player.last_refusal: absent}
