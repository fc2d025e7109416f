// The second step of an instant: bodies move, in id order, as far as walls and each other allow.
#pragma once

#include "core/motion/steering.hpp"

namespace spar {

void move_bodies(Fight& fight);

// Moves an actor at once: by staging, or by a knockback or a leap that has already been stopped at the walls.
void displace(Fight& fight, ActorId id, Vec to, EventKind why);

// Notices that the player is in another room.
void track_room(Fight& fight);

}  // namespace spar
