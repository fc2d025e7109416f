// The one way to be hurt. Blows, effects, ticks and projectiles all come through here.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// One attempt to hurt. The attacker is its cause's `doer`.
struct Hit {
  HitKind kind = HitKind::effect;
  ActorId target;
  const Damage& damage;
  std::int32_t times = 1;  // A tick counts once for each stack.
  Percent bonus;           // From a combo, or from being held.
  Length knockback;
};

// Avoid, guard, roll, critical, the attacker's modifiers, the target's, and rounding. It changes nothing but the count
// of draws. Unless the hit is avoided, it adds a Result, which health.hpp takes on through the shield, health and
// triggers.
bool resolve_hit(Fight& fight, const Hit& hit, const Cause& cause);

}  // namespace spar
