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

SPAR_COLD Danger assess_danger(const Fight& fight, ActorId id, Millis& wakes) {
  const Archetype& spec = fight.archetype_of(id);
  const Actor& self = fight.state.actors[id];
  Danger danger;
  for (const ActorId other : fight.opponents_of(id)) {
    const Actor& attacker = fight.state.actors[other];
    if (!attacker.action.slot) continue;
    const Ability& ability = fight.ability_in(attacker.action.slot);
    if (ability.telegraph.is_zero() || ability.area == Area::self) continue;

    // Numbered by the attack itself, so that asking again gives the same answer.
    const std::uint64_t attack =
        static_cast<std::uint64_t>(other.raw) << 32U | static_cast<std::uint32_t>(attacker.uses);
    if (!fight.state.dice.roll(id, Purpose::dodge, attack).under(spec.policy.dodge)) continue;
    const Millis reaction = fight.state.dice.roll(id, Purpose::dodge_reaction, attack).between(spec.policy.reaction);
    if (fight.now() < attacker.action.began + reaction) {
      schedule(wakes, attacker.action.began + reaction);
      continue;
    }

    const Vec away = self.pos - (ability.area == Area::circle ? centre_of(ability, attacker) : attacker.pos);
    const Length radius = danger_radius(ability, attacker.press, self);
    danger.noticed = danger.noticed || within(away, radius + stride_at(self.walk_speed));
    if (!within(away, radius)) continue;
    danger.inside = true;
    danger.escape = danger.escape + scaled_to(away, pixels(1));
  }
  // Caught between two attackers, or on top of one: sidestep.
  if (danger.inside && within(danger.escape, pixels(1) / 8)) {
    const Vec ahead = direction_of(self.facing);
    danger.escape = {-ahead.y, ahead.x};
  }
  return danger;
}

}  // namespace spar
