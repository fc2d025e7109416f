// What an NPC does at a think when it is not hunting.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Returns when it could next do something else, if nobody moves.
Millis roam(Fight& fight, ActorId id);

}  // namespace spar
