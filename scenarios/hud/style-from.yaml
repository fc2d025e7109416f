title: A slot takes its ability's own colour, or else that of the stat that it scales with
rules: swordsman
set:
  hud.style_from: stat
  abilities.leap_slam.style: {colour: "#ff7a2f"}
  abilities.blade_dance.style: {colour: "#c76bff", decoration: sparkles}
script:
  - expect: {hud.abilities.leap_slam.charges: 2, hud.abilities.blade_dance.countdown: none}
