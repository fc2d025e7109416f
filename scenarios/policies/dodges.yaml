title: In the long run, each named policy dodges its share of 1,000 telegraphed attacks
golden: none
# Each range is three standard deviations to either side of the mean.
set:
  abilities.poke: {area: single, range: 24, cooldown: 1h}
  abilities.stomp: {area: circle, range: 100, radius: 30, telegraph: 700ms, windup: 700ms, cooldown: 1s}
  kits.player: {abilities: [poke], modes: []}
  kits.stomper: {abilities: [stomp], speed: 0}
player:
  pos: [24, 0]
  policy: {extends: $policy, priorities: [{use: poke}]}
npcs:
  ogre: {kit: stomper, hostile: true}
cases:
  average: &average {with: {policy: average, dodges: 162..238}}
  skilled: &skilled {with: {policy: skilled, dodges: 502..598}}
  expert: &expert {with: {policy: expert, dodges: 871..929}}
  average-swordsman: {<<: *average, rules: swordsman}
  skilled-swordsman: {<<: *skilled, rules: swordsman}
  expert-swordsman: {<<: *expert, rules: swordsman}
script:
  - {at: 1000s, expect_event: [{kind: swing, count: 1000}, {kind: miss, count: $dodges}]}
