title: The effects of one instant land together, so mirror fighters lose the same health
rules:
  extends: break-escape
  abilities:
    hex: {cooldown: 1s, windup: 300ms, range: 50, effects: [{damage: 20}, {buff: weak, to: target}]}
  buffs:
    weak: {duration: 5s, modifies: {damage: -50%}}
  kits:
    player: {abilities: [hex], modes: []}
    twin: {abilities: [hex], box: [18, 10], speed: 150}
  hud: {kind: abilities}
player: {hp: 50, policy: {reaction: 0ms}}
npcs:
  twin: {kit: twin, hp: 50, pos: [24, 0], hostile: true, policy: {reaction: 0ms}}
script:
  - {at: 300ms, expect: {player.hp: 30, npcs.twin.hp: 30}}  # Neither was weak when the blows landed.
  - {at: 3300ms, expect: {outcome: draw}}
