// Bodies move, in id order, as far as walls and each other allow.
#pragma once

#include "core/motion/steering.hpp"

namespace spar {

struct Stepped {
  bool anyone_moves = false;
  bool anyone_is_shoved = false;
};

// Under rules with frames, the first moves only those who lunge, and the second the rest.
Stepped move_bodies(Fight& fight);
void move_bodies_in_frame(Fight& fight);
// Judged after everyone has stepped, so that two chasers who meet are treated alike. True if anyone still moves.
bool end_chases(Fight& fight);

// Moves an actor at once: by staging, or by a force that has already been stopped at the walls.
void move_to(Fight& fight, ActorId id, Vec to);
// Likewise, as an event.
void displace(Fight& fight, ActorId id, Vec to, EventKind why);

}  // namespace spar
