// What an NPC does at a think when it is not hunting.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Whom it follows, if they stand.
ActorId leader_of(const Fight& fight, ActorId id);

// Returns when it could next do something else, if nobody moves.
Millis roam(Fight& fight, ActorId id);

}  // namespace spar
