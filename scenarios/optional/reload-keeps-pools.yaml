title: A spent shield and resource stay spent after a reload
rules:
  extends: break-escape
  abilities:
    hit: {range: 50, damage: 1, cost: 80}
  kits:
    player: {abilities: [hit], modes: [], shield: {max: 40, delay: 7s, every: 50ms}, resource: {max: 100, delay: 5s, every: 1s}}
  hud: {kind: abilities}
  saving: {enabled: true}
npcs:
  d: {pos: [24, 0], passive: true, hp: 1000}
player: {facing: right}
script:
  - {use: hit}
  - {damage: {who: player, amount: 45}}
  - {game: save}
  - {game: reload}
  - {expect: {player.hp: 95, player.shield: 0, player.resource: 20}}
