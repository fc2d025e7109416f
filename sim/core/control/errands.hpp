// What the player's policy does besides fighting: healing, opening doors, and fetching their keys.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The nearest foe that the player can get within range of, in the rooms that they can get to.
// Unless that is simply the nearest of all, the watch is narrowed to any move.
ActorId nearest_reachable_foe(Fight& fight, Watch& watch);
// With no foe to go for: heads for a key that lies within those rooms, if there is one.
void fetch_key(Fight& fight);

// What should be done right now; of kind `none` if nothing.
Errand errand_at_hand(const Fight& fight, Watch& watch);
void run_errand(Fight& fight, Errand errand);

}  // namespace spar
