title: An NPC swings at a player within 32 px, and then hits one within 48
extends: ../_both-games.yaml
golden: none
npcs:
  guard: {pos: [0, 0], hostile: true, speed: 0}
player: {pos: [32, 0]}
script:
  - {at: 600ms, place: {who: player, pos: [48, 0]}}
  - {at: 1250ms, expect_event: {kind: hit}}
  - {place: {who: player, pos: [32, 0]}}
  - {at: 2600ms, place: {who: player, pos: [49, 0]}}
  - {at: 3250ms, expect_event: {kind: miss}}
  - {place: {who: player, pos: [32, 0]}}
  - {at: 4100ms, place: {who: player, pos: [33, 0]}}
  - {at: 4500ms, expect_event: {kind: abandoned}}
