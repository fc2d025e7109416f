// What an NPC with no policy does.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The sleeper wakes when the NPC could next decide differently, or at once if it plans to attack now.
Sleeper think(Fight& fight, ActorId id);
// Presses what the sleeper planned, and plans again.
void attack_as_npc(Fight& fight, Sleeper& sleeper);

}  // namespace spar
