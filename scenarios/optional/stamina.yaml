title: Punches cost stamina, which returns at 20 a second after a second's rest
tags: [optional]
set: {kits.player.resource.max: 50, abilities.cross.cooldown: 700ms}
player: {mode: cross}
script:
  - {use: punch}
  - {at: 700ms, use: punch}
  - {expect: {player.resource: 20, player.last_refusal: exhausted, player.uses: 1}}
  - {snapshot: tired}
  - {at: 1499ms, expect: {player.resource: 29}}
  - {at: 1500ms, use: punch}
  - {expect: {player.resource: 0, player.uses: 2}}
