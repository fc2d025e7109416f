title: A quest-critical NPC cannot be hurt, and another asks first
tags: [optional]
set: {behaviour.protects: true}
player: {mode: jab}
npcs:
  contact: {pos: [24, 0], protection: full}
  clerk: {pos: [-24, 0], protection: confirm}
script:
  - {click: contact}
  - {at: 500ms, click: clerk}
  - {at: 800ms, expect: {npcs.contact.hp: 100, npcs.contact.hostile: false, npcs.clerk.hp: 100, hud.modal: confirm}}
  - {snapshot: asking}
  - {press: Enter}
  - {at: 1s, click: clerk}
  - {at: 1300ms, expect: {npcs.clerk.hp: 90, npcs.clerk.hostile: true}}
