// How an NPC gets about under rules with a path grid. It steers only at its thinks, and each of these is one.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void chase_on_grid(Fight& fight, ActorId id, ActorId foe);

// False if it is at home, or near enough.
bool walk_home_on_grid(Fight& fight, ActorId id, Speed speed);

SPAR_ENUM(Leg, under_way, finished, dropped);

// Towards the waypoint that its patrol has come to.
Leg walk_leg_on_grid(Fight& fight, ActorId id, Vec waypoint, Speed speed);

inline void forget_course(Fight& fight, ActorId id) {
  if (fight.has_frames) [[unlikely]]
    fight.state.walkers[id].course = {};
}

}  // namespace spar
