// For how long walking leaves a policy's view of its foes as it is.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

struct Standoff {
  ActorId target;  // The nearest foe.
  Length spacing;
  bool has_conditions = false;
};

// Narrows the watch to before another foe could be nearer, the target could cross a range or the spacing, or an actor
// who stands would turn to face it. Call it once the actor has been steered.
// False if it lets another foe get nearer after all, because the actor would stand just as it does.
bool watch_standoff(Fight& fight, ActorId id, const Standoff& standoff, Watch& watch);

}  // namespace spar
