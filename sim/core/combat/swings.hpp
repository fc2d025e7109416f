// An attack whose timing is that of its animation: turning starts it again, and walking slows it for good.
// These are for presses by keys and buttons, under rules with frames.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Right after the press.
void start_swing(Fight& fight, ActorId id);
// For each frame in which an actor walks by key, with an attack under way or not. Running undoes the slowing.
void walk_during_swing(Fight& fight, ActorId id, bool runs);
// After a walk has set the facing, which was `before`.
void turn_during_swing(Fight& fight, ActorId id, Facing before);

}  // namespace spar
