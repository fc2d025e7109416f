# The defaults of the scenarios below this folder.
spar: 1
rules: rules/my-game.yaml
