// One attack against one target that it has reached: the dice, then the harm.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Rolls the dice and reads the modifiers. Unless it misses, this adds to `fight.blows`.
void strike(Fight& fight, ActorId id, const Ability& ability, ActorId target);
void deliver(Fight& fight, Blow& blow);
// After every blow of the instant has been delivered.
void apply_effects_of(Fight& fight, const Blow& blow);

}  // namespace spar
