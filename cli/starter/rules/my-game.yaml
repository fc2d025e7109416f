# Only what differs from the rule set that this one extends needs to be here.
# `spar rules rules/my-game.yaml` prints every value, with its meaning.
spar: 1
title: My game
extends: break-escape

abilities:
  jab: {damage: 10, cooldown: 500ms, windup: 300ms}
  cross: {damage: 25, cooldown: 1500ms, windup: 600ms}
