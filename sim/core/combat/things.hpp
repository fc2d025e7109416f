// What projectiles and zones have in common: being made, having timers, and going.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// One pixel long, clockwise from the right.
Vec heading_at(Number degrees);

// These read a thing's numbers, and it joins the floor when its Result is applied.
void resolve_shots(Fight& fight, const Effect& effect, const Cause& cause);
void resolve_zone(Fight& fight, Result& result);
void place_thing(Fight& fight, const Result& result);

// The thing's doing, on its maker's account. Each call takes new dice.
Cause cause_of(Fight& fight, Projectile& projectile);
Cause cause_of(Fight& fight, Zone& zone);

Thing& thing_numbered(Fight& fight, std::int32_t serial);
// It does nothing more, but stays in the state until sweep_things, for the triggers that it has set off.
void remove_thing(Fight& fight, std::int32_t serial);
void end_thing(Fight& fight, Thing& thing);
void sweep_things(Fight& fight);

// Triggers with `every`. Returns when one is next due.
Millis ring_timers_of_things(Fight& fight);

}  // namespace spar
