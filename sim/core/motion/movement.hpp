// Bodies move, in id order, as far as walls and each other allow.
#pragma once

#include "core/motion/steering.hpp"

namespace spar {

void move_bodies(Fight& fight);
// Judged after everyone has stepped, so that two chasers who meet are treated alike. True if anyone still moves.
bool end_chases(Fight& fight);

// Moves an actor at once: by staging, or by a force that has already been stopped at the walls.
void move_to(Fight& fight, ActorId id, Vec to);
// Likewise, as an event.
void displace(Fight& fight, ActorId id, Vec to, EventKind why);

}  // namespace spar
