// What an NPC with no policy does.
#pragma once

#include "core/fight.hpp"

namespace spar {

// Both return the next instant at which the NPC could decide differently, if no news comes first.
Millis think(Fight& fight, ActorId id);
Millis attack_as_npc(Fight& fight, const Intent& intent);

}  // namespace spar
