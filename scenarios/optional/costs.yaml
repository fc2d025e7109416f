title: An attack takes its cost, and a second later a point returns every 50 ms
golden: none
set: {kits.player.resource.max: 100}
cases:
  jab: {with: {attack: jab, left: 90, later: 95}, player.mode: jab}
  cross: {with: {attack: cross, left: 70, later: 75}, player.mode: cross}
  cleave: {with: {attack: cleave, left: 60, later: 65}, rules: swordsman, abilities.cleave.cost: 40}
script:
  - {use: $attack}
  - {expect: {player.resource: $left}}
  - {wait_until: self.resource > $left}
  - {expect: {time: 1050ms}}
  - {after: 200ms, expect: {player.resource: $later}}
