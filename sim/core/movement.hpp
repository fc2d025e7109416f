// The second step of an instant, and the ways in which a body is set moving.
#pragma once

#include "core/fight.hpp"

namespace spar {

void move_bodies(Fight& fight);

// Each of these turns the actor the way that it goes.
void head_along(Fight& fight, ActorId id, Vec direction, Speed speed);
void walk_to(Fight& fight, ActorId id, Vec goal, Speed speed);
void chase(Fight& fight, ActorId id, ActorId quarry, Length reach);

inline void stop(Actor& actor) {
  if (actor.motion.gait != Gait::still) actor.motion = {};
}

inline void face(Actor& actor, Vec spot) { actor.facing = facing_along(spot - actor.pos, actor.facing); }

// Whether its own attack or a stagger holds the actor in place.
inline bool is_rooted(const Fight& fight, const Actor& actor) {
  if (fight.now() >= actor.free_at) return false;
  return actor.stagger.length > 0_ms || (actor.action.slot && fight.stage.ability_in(actor.action.slot).stands_still);
}

// Moves an actor at once, by a knockback or by staging.
void displace(Fight& fight, ActorId id, Vec to, EventKind why);

}  // namespace spar
