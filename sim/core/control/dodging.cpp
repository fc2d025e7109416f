#include "core/control/dodging.hpp"

#include "core/combat/areas.hpp"

namespace spar {
namespace {

// How near an attack can reach the dodger's centre. An area also catches the corners of its box.
Length danger_radius(const Ability& ability, const LastPress& press, const Actor& dodger) {
  const Length reach = ability.area == Area::circle ? press.circle_radius() : press.reach();
  return ability.area == Area::single ? reach : reach + (dodger.box.x + dodger.box.y) / 2;
}

}  // namespace

SPAR_PHASE Danger assess_danger(const Fight& fight, ActorId id, Watch& watch) {
  const Archetype& spec = fight.archetype_of(id);
  const Actor& self = fight.state.actors[id];
  Danger danger;
  watch.changes |= kTelegraph;
  for (const ActorId other : fight.opponents_of(id)) {
    const Actor& attacker = fight.state.actors[other];
    if (!attacker.action.slot) continue;
    const Ability& ability = fight.ability_in(attacker.action.slot);
    if (ability.telegraph.is_zero() || ability.area == Area::self) continue;

    // Numbered by the attack itself, so that asking again gives the same answer.
    const std::uint64_t attack =
        static_cast<std::uint64_t>(other.raw) << 32U | static_cast<std::uint32_t>(attacker.uses);
    if (!fight.state.dice.roll(id, Purpose::dodge, attack).under(spec.policy.dodge)) continue;
    watch.changes |= kActionChange;
    const Millis reaction =
        fight.now() >= attacker.action.began + spec.policy.reaction.high
            ? 0_ms
            : fight.state.dice.roll(id, Purpose::dodge_reaction, attack).between(spec.policy.reaction);
    if (fight.now() < attacker.action.began + reaction) {
      schedule(watch.wakes, attacker.action.began + reaction);
      continue;
    }

    const Vec away = self.pos - (ability.area == Area::circle ? centre_of(ability, attacker) : attacker.pos);
    const Length radius = danger_radius(ability, attacker.press, self);
    const Length outer = radius + stride_at(self.walk_speed);
    const Length distance = length_at(farness(away));
    Length leeway = std::min(magnitude(distance - radius), magnitude(distance - outer));
    watch.changes |= pace_of(attacker.team);
    if (is_moving(attacker)) {
      leeway = leeway / 2;  // Half for each of them.
      watch_gap(watch, fight.now(), leeway, longest_step(attacker));
    }
    danger.leeway = std::min(danger.leeway, leeway);
    danger.noticed = danger.noticed || within(away, outer);
    if (!within(away, radius)) continue;
    danger.inside = true;
    danger.escape = danger.escape + scaled_to(away, pixels(1));
  }
  // Caught between two attackers, or on top of one: sidestep.
  if (danger.inside && self.walk_speed.raw > 0 && within(danger.escape, pixels(1) / 8)) {
    const Vec ahead = direction_of(self.facing);
    danger.escape = {-ahead.y, ahead.x};
  }
  return danger;
}

}  // namespace spar
