#include "core/adventure/walking.hpp"

#include "core/adventure/modals.hpp"
#include "core/combat/swings.hpp"
#include "core/motion/bodies.hpp"
#include "core/motion/courses.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

bool is_down(const Interface& ui, const std::vector<Key>& binding) {
  return std::ranges::any_of(binding, [&](Key key) { return has_key(ui.held, key); });
}

bool is_steered_in_frames(const Fight& fight) {
  const Actor& player = fight.state.actors[kPlayer];
  return fight.has_frames && (player.controller != Controller::policy || player.policy.is_dismissed);
}

// True if they have the player walk.
bool read_keys(Fight& fight) {
  const Interface& ui = fight.state.ui;
  const Bindings& keys = fight.stage.rules.keys;
  Actor& player = fight.state.actors[kPlayer];
  const auto axis = [&](const std::vector<Key>& less, const std::vector<Key>& more) {
    return (is_down(ui, more) ? 1 : 0) - (is_down(ui, less) ? 1 : 0);
  };
  const Vec direction = point(axis(keys.left, keys.right), axis(keys.up, keys.down));
  if (direction == Vec{} || why_cannot_walk(fight.state) != Refusal::none) {
    if (player.motion.gait == Gait::heading) stop(player);
    return false;
  }
  const Speed speed = is_down(ui, keys.run) ? player.run_speed : player.walk_speed;
  const Motion motion = player.motion;
  const Facing facing = player.facing;
  head_along(fight, kPlayer, direction, speed);
  // A punch aimed by a click keeps its facing while the walk goes on unchanged.
  const bool keeps_aim = !is_steered_in_frames(fight) || !fight.stage.rules.movement.turning_restarts;
  if (keeps_aim && player.motion == motion && motion.gait == Gait::heading) player.facing = facing;
  return true;
}

bool is_on_clicked_course(const Fight& fight) {
  const Motion& motion = fight.state.actors[kPlayer].motion;
  return motion.gait == Gait::to_point && !motion.is_routed && fight.state.walkers[kPlayer].course.trip == Trip::click;
}

// It cuts to the clicked spot as soon as it can see that, and ends where a solid stops it dead.
void steer_to_click(Fight& fight, Vec from) {
  Actor& player = fight.state.actors[kPlayer];
  Course& course = fight.state.walkers[kPlayer].course;
  const bool has_tried = player.motion.step != Vec{} && !is_held_in_place(fight, player) &&
                         player.lunge.kind == LungeKind::none && fight.state.walkers[kPlayer].drift.ends < fight.now();
  if (course.stops != std::vector{course.goal} && grid_of(fight).sees(player.pos, course.goal))
    course.stops = {course.goal};
  const Vec way = course.stops.back() - player.pos;
  const Length slack = std::max(fight.stage.rules.movement.paths.slack, at_pace(player, player.motion.stride));
  if (within(way, std::min(slack, kLongestReach) - Length{1})) {
    course.stops.pop_back();
  } else if (has_tried && within(player.pos - from, pixels(1) / 64)) {
    course.stops.clear();
  } else {
    turn_along(player, way);
    player.motion.step = scaled_to(way, player.motion.stride);
  }
  if (!course.stops.empty()) return;
  course = {};
  arrive(fight, kPlayer);
}

}  // namespace

Refusal why_cannot_walk(const State& state) {
  if (state.ui.typing) return Refusal::typing;
  if (modal_is_open(state)) return Refusal::modal;
  return state.actors[kPlayer].ko ? Refusal::knocked_out : Refusal::none;
}

void follow_held_keys(Fight& fight) {
  if (is_steered_in_frames(fight)) {
    schedule_step(fight);
  } else {
    read_keys(fight);
  }
}

bool walk_to_click(Fight& fight, Vec goal) {
  Actor& player = fight.state.actors[kPlayer];
  if (!fight.stage.rules.movement.has_grid() || !is_steered_in_frames(fight))
    return walk_to(fight, kPlayer, goal, player.walk_speed);
  stop(player);
  std::vector<Vec> stops =
      grid_of(fight).sees(player.pos, goal) ? std::vector{goal} : stops_towards(fight, kPlayer, goal, Stops::corners);
  if (stops.empty()) return false;
  if (player.walk_speed.raw == 0) return true;
  fight.state.walkers[kPlayer].course = {Trip::click, std::move(stops), goal, fight.now()};
  player.motion = {.gait = Gait::to_point, .stride = body_stride(fight, player.walk_speed), .goal = goal};
  schedule_step(fight);
  return true;
}

void steer_player(Fight& fight, Vec from) {
  if (!is_steered_in_frames(fight)) return;
  const Actor& player = fight.state.actors[kPlayer];
  const Facing before = player.facing;
  const bool was_walking = player.motion.gait == Gait::heading;
  if (read_keys(fight)) {
    if (was_walking) walk_during_swing(fight, kPlayer, is_down(fight.state.ui, fight.stage.rules.keys.run));
  } else if (is_on_clicked_course(fight)) {
    steer_to_click(fight, from);
  }
  if (player.motion.gait != Gait::still) turn_during_swing(fight, kPlayer, before);
}

}  // namespace spar
