title: No NPC starts an attack while a modal is open
tags: [npcs, modals]
npcs:
  guard: {pos: [24, 0], hostile: true}
script:
  - press: P
  - {at: 3010ms, press: Escape}
  - {at: 4299ms, expect: {player.hp: 100}}
  - {at: 4300ms, expect: {player.hp: 90}}
