// What a walker could meet on its next step.
#pragma once

#include "core/motion/bodies.hpp"

namespace spar {

// Before the bodies take a step: brings Fight::traffic up to date.
void prepare_traffic(Fight& fight);

// Fills Fight::obstacles with whatever the actor could meet on a step of this length. A body that it already overlaps
// is no obstacle. Where bodies push, only a policy minds them.
// Returns the horizon up to which it is sure to meet nothing.
Length gather_obstacles(Fight& fight, ActorId id, Vec step);

}  // namespace spar
