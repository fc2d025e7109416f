title: An ability can start on cooldown
rules:
  abilities:
    nova: {area: self, cooldown: 2s, starts_on_cooldown: true}
  kits:
    player: {abilities: [nova]}
script:
  - {at: 1999ms, use: nova}
  - {expect: {player.uses: 0, player.last_refusal: cooldown}}
  - {at: 2s, use: nova}
  - {expect: {player.uses: 1}}
