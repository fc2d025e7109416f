#include "core/movement.hpp"

namespace spar {
namespace {

void set_motion(Fight& fight, Actor& actor, const Motion& motion, Vec direction) {
  actor.facing = facing_along(direction, actor.facing);
  if (motion.stride.raw == 0) {
    stop(actor);
    return;
  }
  actor.motion = motion;
  schedule(fight.agenda.step, align_up(fight.now() + 1_ms, kStepInterval));
}

void step_to_point(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  const Vec way = actor.motion.goal - actor.pos;
  if (!within(way, actor.motion.stride)) {
    actor.pos = actor.pos + scaled_to(way, actor.motion.stride);
    return;
  }
  actor.pos = actor.motion.goal;
  stop(actor);
  fight.record({.kind = EventKind::arrived, .actor = id, .pos = whole_pixels(actor.pos)});
}

// A step that would carry the chaser past its quarry is cut short, well inside its reach.
void step_in_chase(const Fight& fight, Actor& actor) {
  const Motion& motion = actor.motion;
  if (motion.stride > motion.reach) [[unlikely]] {
    const Vec quarry = fight.state.actors[motion.quarry].pos;
    if (within(quarry - actor.pos, motion.stride)) {
      if (!within(quarry - actor.pos, motion.reach))
        actor.pos = quarry + scaled_to(actor.pos - quarry, motion.reach * 7 / 8);
      return;
    }
  }
  actor.pos = clamped_to_floor(actor.pos + motion.step);
}

void take_step(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  switch (actor.motion.gait) {
    case Gait::heading: actor.pos = clamped_to_floor(actor.pos + actor.motion.step); break;
    case Gait::to_point: step_to_point(fight, id); break;
    case Gait::chasing: step_in_chase(fight, actor); break;
    case Gait::still: break;
  }
}

// Judged after everyone has stepped, so that two chasers who meet are treated alike.
bool end_chases(Fight& fight) {
  bool anyone_moves = false;
  for (Actor& actor : fight.state.actors) {
    const Motion& motion = actor.motion;
    if (motion.gait == Gait::chasing && within(fight.state.actors[motion.quarry].pos - actor.pos, motion.reach)) {
      stop(actor);
      fight.announce(kSceneNews);
    }
    anyone_moves = anyone_moves || motion.gait != Gait::still;
  }
  return anyone_moves;
}

}  // namespace

void move_bodies(Fight& fight) {
  fight.agenda.step = align_up(fight.now(), kStepInterval);
  if (fight.agenda.step != fight.now()) return;
  bool anyone_moved = false;
  for (const ActorId id : fight.stage.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    if (actor.motion.gait == Gait::still || is_rooted(fight, actor)) continue;
    take_step(fight, id);
    anyone_moved = true;
  }
  fight.agenda.step = end_chases(fight) ? fight.now() + kStepInterval : kNever;
  if (anyone_moved) fight.announce(kStepNews);
}

void head_along(Fight& fight, ActorId id, Vec direction, Speed speed) {
  const Length stride = stride_at(speed);
  set_motion(fight, fight.state.actors[id],
             {.gait = Gait::heading, .stride = stride, .step = scaled_to(direction, stride)}, direction);
}

void walk_to(Fight& fight, ActorId id, Vec goal, Speed speed) {
  Actor& actor = fight.state.actors[id];
  set_motion(fight, actor, {.gait = Gait::to_point, .stride = stride_at(speed), .goal = goal}, goal - actor.pos);
}

void chase(Fight& fight, ActorId id, ActorId quarry, Length reach) {
  Actor& actor = fight.state.actors[id];
  const Vec way = fight.state.actors[quarry].pos - actor.pos;
  const Length stride = stride_at(fight.stage.actors[id].speed);
  set_motion(
      fight, actor,
      {.gait = Gait::chasing, .quarry = quarry, .stride = stride, .reach = reach, .step = scaled_to(way, stride)}, way);
}

void displace(Fight& fight, ActorId id, Vec to, EventKind why) {
  Actor& actor = fight.state.actors[id];
  actor.pos = clamped_to_floor(to);
  fight.announce(kSceneNews);
  fight.record({.kind = why, .actor = id, .pos = whole_pixels(actor.pos)});
}

}  // namespace spar
