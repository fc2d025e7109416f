#include "core/motion/steering.hpp"

namespace spar {
namespace {

// Returns the motion to fill in, or nothing for an actor who cannot move.
Motion* set_off(Fight& fight, Actor& actor, Gait gait, Speed speed, Vec direction) {
  turn_along(actor, direction);
  if (actor.motion.gait != gait || speed.raw == 0) stop(actor);
  if (speed.raw == 0) return nullptr;
  actor.motion.gait = gait;
  const Length stride = body_stride(fight, speed);
  if (std::exchange(actor.motion.stride, stride) < stride) fight.announce_pace(actor);
  schedule_step(fight);
  return &actor.motion;
}

SPAR_COLD bool chase_around_walls(Fight& fight, ActorId id, ActorId quarry, Length reach) {
  Actor& actor = fight.state.actors[id];
  const Vec prey = fight.state.actors[quarry].pos;
  const std::optional<Vec> goal = end_of_chase(fight, id, quarry);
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
    if (motion->quarry != quarry || motion->reach != reach) fight.traffic.has_new_movers = true;
    motion->quarry = quarry;
    motion->reach = reach;
    motion->step = scaled_to(way, motion->stride);
  }
  return true;
}

SPAR_COLD std::vector<Vec> route_to(Fight& fight, ActorId id, Vec goal) {
  if (fight.stage.plan.is_open_floor()) return {goal};
  return fight.navigator.route(doors_as_met_by(fight, id), fight.state.actors[id].box, fight.state.actors[id].pos,
                               goal);
}

SPAR_COLD std::optional<Vec> next_stop(Fight& fight, ActorId id, Vec goal) {
  if (fight.stage.plan.is_open_floor()) return goal;
  return fight.navigator.next_stop(doors_as_met_by(fight, id), fight.state.actors[id].box, fight.state.actors[id].pos,
                                   goal);
}

Vec last_turn(Fight& fight, ActorId id, Vec goal) {
  const std::vector<Vec> route = route_to(fight, id, goal);
  return route.size() > 1 ? route.rbegin()[1] : fight.state.actors[id].pos;
}

SPAR_COLD std::optional<Vec> spot_beside(Fight& fight, ActorId id, Vec target, Vec size) {
  constexpr std::size_t kMostTried = 12;
  if (!fight.terrain_of(id).blocks(target)) return next_stop(fight, id, target) ? std::optional{target} : std::nullopt;
  const Vec around = size / 2 + fight.state.actors[id].box;
  const std::vector<Vec> spots = fight.terrain_of(id).free_spots_near(target, std::max(around.x, around.y));
  for (const Vec spot : std::span{spots}.first(std::min(spots.size(), kMostTried))) {
    if (next_stop(fight, id, spot)) return spot;
  }
  return std::nullopt;
}

SPAR_COLD std::optional<Vec> end_of_chase(Fight& fight, ActorId id, ActorId quarry) {
  const Actor& actor = fight.state.actors[id];
  const Actor& prey = fight.state.actors[quarry];
  const std::optional<Vec> beside = spot_beside(fight, id, prey.pos, prey.box);
  if (beside || actor.controller != Controller::policy || actor.walk_speed.raw == 0) return beside;
  const Doorways& doors = doors_as_met_by(fight, id);
  // Asking the way back lets every spot share the distances to the actor.
  for (const Vec spot : fight.terrain_of(id).free_spots_within(prey.pos, longest_range_of(fight, id))) {
    if (fight.navigator.next_stop(doors, actor.box, spot, actor.pos)) return spot;
  }
  return std::nullopt;
}

Length longest_range_of(const Fight& fight, ActorId id) {
  Length longest;
  for (const SlotId slot : fight.state.actors[id].slots) {
    if (fight.ability_in(slot).area != Area::self) longest = std::max(longest, fight.state.slots[slot].range);
  }
  return longest;
}

SPAR_COLD void arrive(Fight& fight, ActorId id) {
  fight.wake(id);
  stop(fight.state.actors[id]);
  fight.record({.kind = EventKind::arrived, .actor = id, .pos = whole_pixels(fight.state.actors[id].pos)});
}

}  // namespace spar
