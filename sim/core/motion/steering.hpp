// The ways in which a body is set moving.
#pragma once

#include <optional>

#include "core/motion/frames.hpp"

namespace spar {

// Each of these turns the actor the way that it goes. The last two stop it, and return false, if there is no way.
void head_along(Fight& fight, ActorId id, Vec direction, Speed speed);
bool walk_to(Fight& fight, ActorId id, Vec goal, Speed speed);
bool chase(Fight& fight, ActorId id, ActorId quarry, Length reach);

// A policy's way leads through the doors that it can open.
inline const Doorways& doors_as_met_by(Fight& fight, ActorId id) {
  return fight.door_survey.as_met(fight.state.doors, fight.state.actors[id].opens_doors);
}
// Every corner on the actor's way, and then the goal. Empty if there is no way.
std::vector<Vec> route_to(Fight& fight, ActorId id, Vec goal);
// The first of those.
std::optional<Vec> next_stop(Fight& fight, ActorId id, Vec goal);
// Where the last straight stretch of that way begins.
Vec last_turn(Fight& fight, ActorId id, Vec goal);
// The nearest spot to something of this size that the actor can get to.
std::optional<Vec> spot_beside(Fight& fight, ActorId id, Vec target, Vec size);
// Where a chase leads: beside the quarry, or for a policy that cannot get there, the nearest spot to hit it from.
std::optional<Vec> end_of_chase(Fight& fight, ActorId id, ActorId quarry);
// How far the furthest of an actor's abilities reaches.
Length longest_range_of(const Fight& fight, ActorId id);

// Ends a walk.
void arrive(Fight& fight, ActorId id);

inline void stop(Actor& actor) {
  if (actor.motion.gait != Gait::still) actor.motion = {};
}

inline void turn_along(Actor& actor, Vec direction) {
  if (!actor.is_stunned()) actor.facing = facing_along(direction, actor.facing);
}

inline void face(Actor& actor, Vec spot) { turn_along(actor, spot - actor.pos); }

inline bool is_walking_to(const Actor& actor, Vec goal) {
  return actor.motion.gait == Gait::to_point && actor.motion.goal == goal;
}

inline void schedule_step(Fight& fight) {
  schedule(fight.agenda.step, fight.has_frames ? fight.now() + 1_ms : align_up(fight.now() + 1_ms, kStepInterval));
}

}  // namespace spar
