#include "core/control/grid_walking.hpp"

#include "core/motion/bodies.hpp"
#include "core/motion/courses.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

const PathRules& paths_of(const Fight& fight) { return fight.stage.rules.movement.paths; }

// Less than half of what it walks between two thinks would have it circle a stop for good.
Length slack_at(Length slack, Speed speed) {
  return std::max(slack, Length{speed.raw * kThinkInterval.raw / 2000} + pixels(1));
}

// Since its last think.
bool has_entered_room(const Fight& fight, const Actor& npc) {
  const FloorPlan& plan = fight.stage.plan;
  const std::int64_t frames = fight.stage.rules.movement.frame_rate * kThinkInterval.raw / 1000;
  const Vec walked{npc.motion.step.x * frames, npc.motion.step.y * frames};
  return plan.rooms.size() > 1 && plan.room_at(npc.pos) != plan.room_at(npc.pos - walked);
}

bool needs_new_path(const Fight& fight, const Actor& npc, const Course& course, Vec prey) {
  const PathRules& rules = paths_of(fight);
  const Vec strayed = prey - course.goal;
  if (course.stops.empty() || longer_side(strayed) > rules.chase_strays) return true;
  const Millis age = fight.now() - course.since;
  return age > std::min(rules.chase_keeps, rules.chase_keeps_unseen) &&
         age > (grid_of(fight).sees(npc.pos, prey) ? rules.chase_keeps : rules.chase_keeps_unseen);
}

// From cell to cell. It keeps the heading that it had while it waits for the path. False once there is no stop left.
bool stroll(Fight& fight, ActorId id, Vec goal, Speed speed) {
  Course& course = fight.state.walkers[id].course;
  if (course.stops.empty()) {
    course.stops = stops_towards(fight, id, goal, Stops::every_cell);
    if (course.stops.empty() || paths_of(fight).takes_a_think) return !course.stops.empty();
  }
  steer_along(fight, id, course.stops, slack_at(paths_of(fight).slack, speed), speed);
  return !course.stops.empty();
}

}  // namespace

SPAR_COLD void chase_on_grid(Fight& fight, ActorId id, ActorId foe) {
  const PathRules& rules = paths_of(fight);
  Actor& npc = fight.state.actors[id];
  Course& course = fight.state.walkers[id].course;
  const Vec prey = fight.state.actors[foe].pos;
  // A game's first think comes a little into the fight. Attacks keep to 0 ms, but the first path waits for the next.
  if (rules.takes_a_think && fight.now() == 0_ms) return;
  if (course.trip != Trip::chase || has_entered_room(fight, npc)) course = {Trip::chase};
  const auto steer = [&] {
    if (course.stops.empty()) {
      stop(npc);
    } else {
      steer_along(fight, id, course.stops, slack_at(rules.chase_slack, npc.walk_speed), npc.walk_speed);
    }
  };
  const bool asks = needs_new_path(fight, npc, course, prey);
  if (rules.takes_a_think) steer();
  if (asks) course = {Trip::chase, stops_towards(fight, id, prey, Stops::corners), prey, fight.now()};
  if (!rules.takes_a_think) steer();
  if (course.stops.empty() && npc.motion.gait == Gait::still) face(npc, prey);
}

SPAR_COLD bool walk_home_on_grid(Fight& fight, ActorId id, Speed speed) {
  Actor& npc = fight.state.actors[id];
  Course& course = fight.state.walkers[id].course;
  const bool has_set_off = course.trip == Trip::home;
  if (within(npc.home - npc.pos,
             has_set_off ? paths_of(fight).home_slack - Length{1} : fight.stage.rules.behaviour.home_radius)) {
    course = {};
    stop(npc);
    return false;
  }
  if (!has_set_off || fight.now() - course.since > paths_of(fight).leg_limit)
    course = {.trip = Trip::home, .since = fight.now()};
  if (!stroll(fight, id, npc.home, speed)) {
    course = {};
    stop(npc);
  }
  return true;
}

SPAR_COLD Leg walk_leg_on_grid(Fight& fight, ActorId id, Vec waypoint, Speed speed) {
  Actor& npc = fight.state.actors[id];
  Course& course = fight.state.walkers[id].course;
  if (course.trip != Trip::patrol) {
    // Taking up the patrol, and choosing where to go, uses up this think.
    course = {.trip = Trip::patrol, .since = fight.now()};
    npc.patrol.has_set_off = true;
    stop(npc);
    return Leg::under_way;
  }
  if (!std::exchange(npc.patrol.has_set_off, true)) course = {.trip = Trip::patrol, .since = fight.now()};
  if (fight.now() - course.since > paths_of(fight).leg_limit) return Leg::dropped;
  return stroll(fight, id, waypoint, speed) ? Leg::under_way : Leg::finished;
}

}  // namespace spar
