# SNKRX is a game by a327ex, under the MIT licence. Its names and numbers are the game's, as of commit 6b93a64.
# docs/snkrx.md says how to use them, and where they depart from the game.
spar: 1
title: The heroes, classes, items and enemies of SNKRX, by a327ex
extends: break-escape
include:
  - snkrx/stats.yaml
  - snkrx/common.yaml
  - snkrx/classes.yaml
  - snkrx/projectiles.yaml
  - snkrx/attacks.yaml
  - snkrx/constructs.yaml
  - snkrx/heroes.yaml
  - snkrx/items.yaml
  - snkrx/enemies.yaml

decimals: 3
behaviour: {aggro: 1000}
interaction: {reach: 12}  # How near an automaton walks up to its foe.
knockout: {loses: team, can_attack: false, is_attacked: false}
hud: {kind: abilities}

policies:
  auto: {reaction: 0ms}
