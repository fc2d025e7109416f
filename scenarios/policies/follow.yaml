title: With no foe to fight, an ally with a policy follows its leader too
npcs:
  squire: {team: player, follow: player, pos: [-200, 0], policy: average}
script:
  - {at: 2s, expect: {npcs.squire.pos: [-48..-46, 0]}}
