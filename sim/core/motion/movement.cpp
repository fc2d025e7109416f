#include "core/motion/movement.hpp"

#include "core/motion/dashes.hpp"
#include "core/motion/detours.hpp"
#include "core/motion/obstacles.hpp"

namespace spar {
namespace {

// Someone on their way somewhere steps around a body, and keeps to that side until it is blocked too.
void swerve(Fight& fight, Actor& actor, Vec step, const Box& body) {
  const bool is_mostly_across = magnitude(step.x) >= magnitude(step.y);
  Length Vec::* const aside = is_mostly_across ? &Vec::y : &Vec::x;
  Motion& motion = actor.motion;
  if (motion.swerve == 0) {
    const bool has_a_lean = magnitude(step.*aside) * 3 > length_of(step);
    motion.swerve = (has_a_lean ? step.*aside : actor.pos.*aside - body.centre().*aside).raw < 0 ? -1 : 1;
  }
  Vec sidestep;
  sidestep.*aside = length_of(step) * motion.swerve;
  const Slide slide = slide_past(fight.obstacles, actor.pos, sidestep);
  actor.pos = clamped_to_floor(slide.to);
  if (slide.in_front != nullptr) motion.swerve = static_cast<std::int8_t>(-motion.swerve);
}

// On the open floor, an NPC that meets other fighters is in a crowd around its quarry, and has nothing to gain.
bool is_held_up(const Fight& fight, const Actor& actor, const Slide& slide) {
  const ActorId ahead = slide.in_front != nullptr ? slide.in_front->body : ActorId{};
  if (ahead && ahead == actor.motion.quarry) return false;
  if (actor.motion.is_routed || actor.controller == Controller::policy)
    return std::ranges::any_of(fight.obstacles, [](const Obstacle& each) { return static_cast<bool>(each.body); });
  return ahead && !(fight.state.actors[ahead].fights() && steers_at_thinks(fight.state.actors[ahead]));
}

SPAR_PHASE void step_among_obstacles(Fight& fight, ActorId id, Vec step) {
  Actor& actor = fight.state.actors[id];
  Motion& motion = actor.motion;
  const Slide slide = slide_past(fight.obstacles, actor.pos, step);
  const bool is_on_its_way = motion.gait != Gait::heading;
  const bool meets_body =
      is_on_its_way && slide.in_front != nullptr && slide.in_front->body && slide.in_front->body != motion.quarry;
  if (meets_body && motion.gait == Gait::to_point && slide.in_front->box.encloses(motion.goal)) {
    motion.goal = motion.via = actor.pos = slide.to;  // Someone stands there, and this is as near as it gets.
    return;
  }
  const bool is_hindered = is_on_its_way && slide.to != actor.pos + step && is_held_up(fight, actor, slide);
  const bool had_swerved = motion.swerve != 0;
  if (meets_body) {
    swerve(fight, actor, step, slide.in_front->box);
  } else {
    actor.pos = clamped_to_floor(slide.to);
    motion.swerve = 0;
  }
  // A corner that someone stands on cannot be reached, so it looks for the next from wherever it is.
  if (is_on_its_way && motion.is_routed && (slide.met_solid || slide.in_front != nullptr || had_swerved))
    motion.via = next_stop(fight, id, motion.goal).value_or(motion.via);
  if (is_hindered) note_holdup(fight, id);
}

// Returns the horizon up to which the actor can coast, if it does not arrive first.
Length step_by(Fight& fight, ActorId id, Vec step) {
  Actor& actor = fight.state.actors[id];
  const Length clear_until = gather_obstacles(fight, id, step);
  if (!fight.obstacles.empty()) {
    step_among_obstacles(fight, id, step);
    return {-1};
  }
  actor.pos = clamped_to_floor(actor.pos + step);
  actor.motion.swerve = 0;
  return clear_until;
}

SPAR_PHASE void step_along_route(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  Motion& motion = actor.motion;
  const Vec way = motion.via - actor.pos;
  const Length stride = at_pace(actor, motion.stride);
  step_by(fight, id, within(way, stride) ? way : scaled_to(way, stride));
  if (actor.pos != motion.via) return;
  if (actor.pos != motion.goal) {
    motion.via = next_stop(fight, id, motion.goal).value_or(motion.goal);
    face(actor, motion.via);
  } else if (motion.gait == Gait::to_point) {
    arrive(fight, id);
  }
}

SPAR_COLD void step_in_leap(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  actor.pos = fight.terrain_of(id).furthest_towards(actor.pos, clamped_to_floor(actor.pos + actor.lunge.step));
}

Vec straight_step(const Actor& actor) {
  const Vec step = actor.motion.step;
  return actor.pace == kOne ? step : Vec{at_pace(actor, step.x), at_pace(actor, step.y)};
}

// A step that would carry a chaser past its quarry is cut short, well inside its reach.
Length step_straight(Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  const Motion& motion = actor.motion;
  const Length stride = at_pace(actor, motion.stride);
  Vec step = straight_step(actor);
  if (motion.gait == Gait::chasing && stride > motion.reach) [[unlikely]] {
    const Vec way = fight.state.actors[motion.quarry].pos - actor.pos;
    if (within(way, stride)) step = within(way, motion.reach) ? Vec{} : way - scaled_to(way, motion.reach * 7 / 8);
    step_by(fight, id, step);
    return {-1};
  }
  return step_by(fight, id, step);
}

// A chaser and its quarry may each use up half of the way that is left, from the start of this step.
// One who is shoved does not coast at all.
Length sure_not_to_arrive(const Fight& fight, const Actor& actor) {
  if (!actor.shoves.empty()) return {-1};
  if (actor.motion.gait != Gait::chasing) return {INT64_MAX};
  const Length way = length_at(farness(fight.state.actors[actor.motion.quarry].pos - actor.pos));
  return fight.traffic.odometer - fight.traffic.longest_step + (way - actor.motion.reach - kRoundingOfLengths) / 2;
}

Length walk(Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  if (actor.motion.gait == Gait::still || is_held_in_place(fight, actor)) return {-1};
  const Table<ActorId, Walker>& walkers = fight.state.walkers;
  if (!walkers.empty() && walkers.holds(id) && !walkers[id].detour.stops.empty() && step_along_detour(fight, id))
    return {-1};
  if (!actor.motion.is_routed) return step_straight(fight, id);
  step_along_route(fight, id);
  return {-1};
}

}  // namespace

Stepped move_bodies(Fight& fight) {
  prepare_traffic(fight);
  Stepped stepped;
  bool anyone_dashes = false;
  const Length horizon = fight.traffic.horizon;
  for (auto& [id, coasts_until] : fight.traffic.movers) {
    Actor& actor = fight.state.actors[id];
    if (horizon <= coasts_until) {
      actor.pos = clamped_to_floor(actor.pos + straight_step(actor));  // One who has stopped has no step.
      stepped.anyone_moves = true;
      continue;
    }
    if (!actor.shoves.empty()) stepped.anyone_is_shoved = true;
    if (!is_moving(actor)) continue;
    stepped.anyone_moves = true;
    if (actor.lunge.kind != LungeKind::none) {
      if (actor.lunge.kind == LungeKind::leap) step_in_leap(fight, id);
      anyone_dashes = anyone_dashes || actor.lunge.kind == LungeKind::dash;
    } else if (!fight.has_frames) {
      coasts_until = walk(fight, id);
      if (coasts_until > horizon) coasts_until = std::min(coasts_until, sure_not_to_arrive(fight, actor));
    }
  }
  if (anyone_dashes) dash_together(fight, LungeKind::dash);
  return stepped;
}

void move_bodies_in_frame(Fight& fight) {
  fight.traffic.has_new_movers = true;  // A click sets the player off unannounced.
  prepare_traffic(fight);
  const auto drifts = [&](ActorId id) { return fight.state.walkers[id].drift.ends >= fight.now(); };
  for (const ActorId id : fight.state.actors.ids()) {
    if (fight.state.actors[id].lunge.kind == LungeKind::none && !drifts(id)) walk(fight, id);
  }
  // Last, because the crowd was mustered for strides.
  for (const ActorId id : fight.state.actors.ids()) {
    Actor& actor = fight.state.actors[id];
    if (actor.lunge.kind == LungeKind::none && drifts(id) && actor.stands())
      actor.pos = slide_along_solids(fight, actor.pos, fight.state.walkers[id].drift.step, actor.box).to;
  }
}

bool end_chases(Fight& fight) {
  bool anyone_moves = false;
  for (const auto [id, coasts_until] : fight.traffic.movers) {
    Actor& actor = fight.state.actors[id];
    const Motion& motion = actor.motion;
    if (fight.traffic.horizon <= coasts_until && motion.gait != Gait::still) {
      anyone_moves = true;
      continue;
    }
    if (motion.gait == Gait::chasing && within(fight.state.actors[motion.quarry].pos - actor.pos, motion.reach)) {
      stop(actor);
      fight.wake(id);
    }
    anyone_moves = anyone_moves || is_moving(actor);
  }
  return anyone_moves;
}

SPAR_COLD void move_to(Fight& fight, ActorId id, Vec to) {
  Actor& actor = fight.state.actors[id];
  const Length distance = magnitude(to.x - actor.pos.x) + magnitude(to.y - actor.pos.y);
  fight.traffic.odometer += distance;
  fight.traffic.horizon += distance;
  actor.pos = clamped_to_floor(to);
  if (actor.motion.is_routed) actor.motion.via = next_stop(fight, id, actor.motion.goal).value_or(actor.motion.via);
  fight.announce(kPlaceChange | pace_of(actor.team));
  fight.wake(id);
}

SPAR_COLD void displace(Fight& fight, ActorId id, Vec to, EventKind why) {
  move_to(fight, id, to);
  fight.traffic.has_new_bodies = true;
  fight.record({.kind = why, .actor = id, .pos = whole_pixels(fight.state.actors[id].pos)});
  if (fight.hooks.on_moved != nullptr) fight.hooks.on_moved(fight);
}

}  // namespace spar
