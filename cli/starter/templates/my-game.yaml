# Only what differs from the rule set that this one extends needs to be here.
# `spar rules rules/my-game.yaml` prints every value, with its meaning.
spar: 1
title: My game
extends: @template@
