// Dashes and leaps. Of several in one ability, the longest counts.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// One that is timed for the press travels through the windup, towards the aim.
void start_lunge(Fight& fight, ActorId id);

// For all of `fight.acting`: finishes that, and makes one that is timed for the impact, which covers its ground at
// once.
void land_lunges(Fight& fight);

}  // namespace spar
