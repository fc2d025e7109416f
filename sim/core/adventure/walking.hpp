// The player's own walking: by the keys that are held, and to a click.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

Refusal why_cannot_walk(const State& state);

// After anything that changes which keys count. Under rules with frames, they are read in the next.
void follow_held_keys(Fight& fight);

// False if there is no way.
bool walk_to_click(Fight& fight, Vec goal);

// Once the bodies have moved in a frame. `from` is where the player began it.
void steer_player(Fight& fight, Vec from);

}  // namespace spar
