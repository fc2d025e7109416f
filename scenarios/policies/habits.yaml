title: In the long run, each named policy reacts and fumbles as its habits say
golden: none
# A poke takes no time, so one comes every mean reaction, plus the 1 ms between two decisions. Each case lasts for about
# 5,000 of them. Each range is three standard deviations to either side of the mean.
set:
  abilities.poke: {area: self}
  kits.player: {abilities: [poke], modes: []}
player:
  policy: {extends: $policy, priorities: [{use: poke}]}
npcs:
  dummy: {pos: [24, 0], passive: true}
cases:
  masher: &masher {with: {policy: masher, time: 380s, uses: 4879..5121, fumbles: 1885..2115}}
  novice: &novice {with: {policy: novice, time: 3255s, uses: 4952..5048, fumbles: 914..1086}}
  average: &average {with: {policy: average, time: 1630s, uses: 4953..5047, fumbles: 436..564}}
  skilled: &skilled {with: {policy: skilled, time: 1130s, uses: 4959..5041, fumbles: 158..242}}
  expert: &expert {with: {policy: expert, time: 705s, uses: 4965..5035, fumbles: 28..72}}
  masher-swordsman: {<<: *masher, rules: swordsman}
  novice-swordsman: {<<: *novice, rules: swordsman}
  average-swordsman: {<<: *average, rules: swordsman}
  skilled-swordsman: {<<: *skilled, rules: swordsman}
  expert-swordsman: {<<: *expert, rules: swordsman}
script:
  - {at: $time, expect_event: [{kind: use, count: $uses}, {kind: fumbled, count: $fumbles}]}
