// What an NPC with no policy does.
#pragma once

#include "core/control/foe_finder.hpp"

namespace spar {

// It wakes when the NPC could next decide differently, or at once if it plans to attack now.
NextDecision think(Fight& fight, ActorId id, FoeFinder& foes);
// Presses what it planned, and plans again.
void attack_as_npc(Fight& fight, ActorId id, const Intent& intent);

}  // namespace spar
