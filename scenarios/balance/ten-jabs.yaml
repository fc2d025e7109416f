title: Ten jabs take nine cooldowns and a windup
tags: [balance]
player:
  mode: jab
  policy: {priorities: [{use: jab}]}
npcs:
  dummy: {pos: [24, 0], passive: true}
script:
  - {at: 4799ms, expect: {npcs.dummy.hp: 10}}
  - {at: 4800ms, expect: {npcs.dummy.ko: true, outcome: win}}
