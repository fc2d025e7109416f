#include "core/motion/bodies.hpp"

namespace spar {

SPAR_COLD void fill_crowd(Fight& fight) {
  fight.crowd.clear(fight.state.actors.count());
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    const Length most =
        at_pace(actor, actor.motion.stride) * 2 + magnitude(actor.lunge.step.x) + magnitude(actor.lunge.step.y);
    if (actor.has_body()) fight.crowd.add(id, actor.pos, actor.box / 2 + Vec{most, most});
  }
}

void gather_obstacles(Fight& fight, ActorId id, Vec step) {
  const Actor& actor = fight.state.actors[id];
  const Length most = magnitude(step.x) + magnitude(step.y);
  const Box area{actor.pos - Vec{most, most}, actor.pos + Vec{most, most}};
  fight.obstacles.clear();
  const bool pushes = fight.has_frames && fight.stage.rules.movement.pushing &&
                      (actor.controller != Controller::policy || actor.policy.is_dismissed);
  if (!pushes) {
    for_each_near(fight, area.widened_for(actor.box), [&](ActorId other) {
      const Actor& body = fight.state.actors[other];
      const Box box = Box::around(body.pos, body.box).widened_for(actor.box);
      if (other != id && box.overlaps(area) && is_in_the_way(body, actor) && !box.encloses(actor.pos))
        fight.obstacles.push_back({box, other});
    });
  }
  if (!fight.stage.plan.is_open_floor()) fight.terrain_of(id).gather(area, fight.obstacles);
}

Slide slide_along_solids(Fight& fight, Vec from, Vec step, Vec body) {
  fight.obstacles.clear();
  Terrain{fight.stage.plan, fight.state.doors, body}.gather(Box::spanning(from, from + step), fight.obstacles);
  Slide slide = slide_past(fight.obstacles, from, step);
  slide.to = clamped_to_floor(slide.to);
  return slide;
}

}  // namespace spar
