title: With no foe to fight, an ally keeps within 48 px of its leader
npcs:
  squire: {team: player, follow: player, pos: [-200, 0]}
  sentry: {team: player, pos: [0, 200]}
script:
  - {at: 2s, expect: {npcs.squire.pos: [-48..-46, 0], npcs.sentry.pos: [0, 200]}}
