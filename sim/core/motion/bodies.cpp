#include "core/motion/bodies.hpp"

namespace spar {

SPAR_COLD void fill_crowd(Fight& fight) {
  fight.traffic.is_crowd_stale = false;
  fight.crowd.clear(fight.state.actors.count());
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    const Length most =
        at_pace(actor, actor.motion.stride) * 2 + magnitude(actor.lunge.step.x) + magnitude(actor.lunge.step.y);
    if (actor.has_body()) fight.crowd.add(id, actor.pos, actor.box / 2 + Vec{most, most});
  }
}

Slide slide_along_solids(Fight& fight, Vec from, Vec step, Vec body) {
  fight.obstacles.clear();
  fight.terrain_for(body).gather(Box::spanning(from, from + step), fight.obstacles);
  Slide slide = slide_past(fight.obstacles, from, step);
  slide.to = clamped_to_floor(slide.to);
  return slide;
}

}  // namespace spar
