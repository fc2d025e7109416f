// A policy plays an actor through the inputs that a person has: walk, turn, the mode key, attack.
#pragma once

#include "core/fight.hpp"

namespace spar {

// Steers the actor, and adds an Intent if now is the moment to attack.
Sleeper follow_policy(Fight& fight, ActorId id);

// Presses what the intent needs. Returns when the policy should wake next.
Millis act_on_policy(Fight& fight, const Intent& intent);

// Adds the idle time that has passed since it was last counted.
void count_idle_time(Mind& mind, Millis free_at, Millis now);

}  // namespace spar
