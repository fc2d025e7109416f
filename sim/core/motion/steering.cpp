#include "core/motion/steering.hpp"

namespace spar {
namespace {

// Returns the motion to fill in, or nothing for an actor who cannot move.
Motion* set_off(Fight& fight, Actor& actor, Gait gait, Speed speed, Vec direction) {
  turn_along(actor, direction);
  if (actor.motion.gait != gait || speed.raw == 0) stop(actor);
  if (speed.raw == 0) return nullptr;
  actor.motion.gait = gait;
  actor.motion.stride = stride_at(speed);
  schedule_step(fight);
  return &actor.motion;
}

Doors doors_as_met_by(const Fight& fight, ActorId id) {
  Doors doors = fight.state.doors;
  if (!fight.state.actors[id].opens_doors) return doors;
  for (Door& door : doors) door.is_open = door.is_open || door.opens_at_once;
  return doors;
}

SPAR_COLD bool chase_around_walls(Fight& fight, ActorId id, ActorId quarry, Length reach) {
  Actor& actor = fight.state.actors[id];
  const Vec prey = fight.state.actors[quarry].pos;
  const std::optional<Vec> goal = spot_beside(fight, id, prey, fight.state.actors[quarry].box);
  if (!goal || *goal == actor.pos) {
    stop(actor);
    face(actor, prey);
    return false;
  }
  const Vec via = next_stop(fight, id, *goal).value_or(*goal);
  if (Motion* const motion = set_off(fight, actor, Gait::chasing, actor.walk_speed, via - actor.pos)) {
    *motion = {.gait = Gait::chasing,
               .is_routed = true,
               .swerve = motion->swerve,
               .quarry = quarry,
               .stride = motion->stride,
               .reach = reach,
               .goal = *goal,
               .via = via};
  }
  return true;
}

}  // namespace

void head_along(Fight& fight, ActorId id, Vec direction, Speed speed) {
  if (Motion* const motion = set_off(fight, fight.state.actors[id], Gait::heading, speed, direction))
    motion->step = scaled_to(direction, motion->stride);
}

SPAR_COLD bool walk_to(Fight& fight, ActorId id, Vec goal, Speed speed) {
  Actor& actor = fight.state.actors[id];
  stop(actor);
  const std::optional<Vec> via = next_stop(fight, id, goal);
  if (!via) return false;
  if (Motion* const motion = set_off(fight, actor, Gait::to_point, speed, *via - actor.pos)) {
    motion->is_routed = true;
    motion->goal = goal;
    motion->via = *via;
  }
  return true;
}

bool chase(Fight& fight, ActorId id, ActorId quarry, Length reach) {
  if (!fight.stage.plan.is_open_floor()) return chase_around_walls(fight, id, quarry, reach);
  Actor& actor = fight.state.actors[id];
  const Vec way = fight.state.actors[quarry].pos - actor.pos;
  if (Motion* const motion = set_off(fight, actor, Gait::chasing, actor.walk_speed, way)) {
    motion->quarry = quarry;
    motion->reach = reach;
    motion->step = scaled_to(way, motion->stride);
  }
  return true;
}

SPAR_COLD std::optional<Vec> next_stop(Fight& fight, ActorId id, Vec goal) {
  if (fight.stage.plan.is_open_floor()) return goal;
  return fight.navigator.next_stop(doors_as_met_by(fight, id), fight.state.actors[id].box, fight.state.actors[id].pos,
                                   goal);
}

Vec last_turn(Fight& fight, ActorId id, Vec goal) {
  const std::vector<Vec> route =
      fight.navigator.route(doors_as_met_by(fight, id), fight.state.actors[id].box, fight.state.actors[id].pos, goal);
  return route.size() > 1 ? route.rbegin()[1] : fight.state.actors[id].pos;
}

SPAR_COLD std::optional<Vec> spot_beside(Fight& fight, ActorId id, Vec target, Vec size) {
  constexpr std::size_t kMostTried = 12;
  const Vec around = size / 2 + fight.state.actors[id].box;
  const std::vector<Vec> spots = fight.terrain_of(id).free_spots_near(target, std::max(around.x, around.y));
  for (const Vec spot : std::span{spots}.first(std::min(spots.size(), kMostTried))) {
    if (next_stop(fight, id, spot)) return spot;
  }
  return std::nullopt;
}

}  // namespace spar
