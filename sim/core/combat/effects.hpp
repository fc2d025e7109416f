// What an ability or a buff does besides its own damage.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void apply_effect(Fight& fight, const Effect& effect, ActorId recipient, Cause cause);

// Those of the ability's effects that are for this recipient and this moment. Dashes and leaps are not among them.
void apply_effects(Fight& fight, Cause cause, Timing timing, Recipient to, ActorId recipient);

// A dash or a leap at the press travels through the windup, towards the aim.
void start_lunge(Fight& fight, ActorId id);
// Finishes that; one that is timed for the impact covers its ground at once.
void land_lunge(Fight& fight, ActorId id);

}  // namespace spar
