title: A medkit heals 40 and a coffee 10
extends: ../_both-games.yaml
golden: none
set: {inventory.usable: true, keys.slots: [1]}
player: {hp: 10, items: [medkit, coffee]}
script:
  - {press: 1}
  - {expect_event: [{kind: consumed, item: medkit}, {kind: healed, amount: 40}]}
  - {press: 1}
  - {expect_event: [{kind: consumed, item: coffee}, {kind: healed, amount: 10}]}
