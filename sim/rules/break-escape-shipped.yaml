spar: 1
title: Break Escape as its code behaved in May 2026
extends: break-escape

abilities:
  # A knockback is one frame at 250 px/s, or at 200 for the player.
  jab: {windup: 250ms, range: 32, knockback: 4.167}
  cross: {windup: 500ms, range: 32, knockback: 4.167}
  npc_punch: {knockback: 3.333, stagger: 750ms, stagger_limit: 2000ms}

modes:
  interact: {transition: 200ms, stray_damage: 20}
  jab: {transition: 300ms}
  cross: {transition: 250ms}

kits:
  npc: {speed: 145}
  security_guard: {hp: 100, speed: 145, box: [20, 10], abilities: [npc_punch], flinches: false}

movement:
  frame_rate: 60
  pushing: true
  push_depth: 4
  knockback_lasts: true
  knockback_cap: 3.333
  turning_restarts: true
  walking_slows: 50%
  side_door_width: 24
  paths:
    grid: 8
    padding: [8, 0]
    clearance: 9
    margin: 2
    takes_a_think: true
    slack: 8
    chase_slack: 12
    home_slack: 12
    chase_keeps: 250ms
    chase_keeps_unseen: 500ms
    chase_strays: 64
    leg_limit: 3s

chairs: {kick_offset: [-16, 4.333], pushed: true}

switching: {during_transition: dropped, damage_from: mode_at_impact}
interaction: {auto_on_hostiles: false}
behaviour: {aggro: 160}
knockout: {can_attack: true, is_attacked: true, can_heal: true, game_over_after: never}
hud: {hearts: centred}
