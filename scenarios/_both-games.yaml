# For what the Swordsman inherits from Break Escape. His HUD has goldens of its own.
cases:
  break-escape: {rules: break-escape}
  swordsman: {rules: swordsman, golden: none}
