#include "core/adventure/chairs.hpp"

#include "core/combat/areas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

void roll_along(Fight& fight, ObjectId id, Length Vec::* axis) {
  const ChairRules& rules = fight.stage.rules.chairs;
  Object& chair = fight.state.objects[id];
  Length& speed = chair.velocity.*axis;
  const Length slowed = std::max(magnitude(speed) - stride_at(rules.drag), Length{});
  Vec step;
  step.*axis = (magnitude(speed) + slowed) * (speed.raw < 0 ? -kStepInterval.raw : kStepInterval.raw) / 2000;
  speed = speed.raw < 0 ? -slowed : slowed;

  fight.obstacles.clear();
  Terrain{fight.stage.plan, fight.state.doors, fight.stage.objects[id].box}.gather(
      Box::spanning(chair.pos, chair.pos + step), fight.obstacles);
  const Slide slide = slide_past(fight.obstacles, chair.pos, step);
  chair.pos = clamped_to_floor(slide.to);
  if (slide.met_solid) speed = -speed * rules.bounce.raw / kWhole.raw;
}

void kick_chair(Fight& fight, ActorId kicker, ObjectId chair) {
  const ChairRules& rules = fight.stage.rules.chairs;
  const Actor& actor = fight.state.actors[kicker];
  Object& object = fight.state.objects[chair];
  const Vec velocity =
      scaled_to(object.pos == actor.pos ? direction_of(actor.facing) : object.pos - actor.pos, {rules.kick_speed.raw});
  const Length cap{rules.top_speed.raw};
  object.velocity = Box{{-cap, -cap}, {cap, cap}}.nearest_to(velocity);
  schedule_step(fight);
  fight.record({.kind = EventKind::kicked, .actor = kicker, .subject = chair.raw});
}

}  // namespace

bool kick_chairs(Fight& fight, ActorId kicker) {
  const Actor& actor = fight.state.actors[kicker];
  bool has_kicked = false;
  for (const ObjectId id : fight.stage.objects.ids()) {
    const ObjectSpec& spec = fight.stage.objects[id];
    if (spec.kind != ObjectKind::chair ||
        !area_hits(fight.ability_in(actor.action.slot), actor, fight.state.objects[id].pos, spec.box))
      continue;
    kick_chair(fight, kicker, id);
    has_kicked = true;
  }
  return has_kicked;
}

SPAR_COLD bool roll_chairs(Fight& fight) {
  bool any_rolls = false;
  for (const ObjectId id : fight.stage.objects.ids()) {
    const Object& chair = fight.state.objects[id];
    if (chair.velocity == Vec{}) continue;
    roll_along(fight, id, &Vec::x);
    roll_along(fight, id, &Vec::y);
    any_rolls = any_rolls || chair.velocity != Vec{};
    if (chair.velocity == Vec{})
      fight.record({.kind = EventKind::rested, .actor = kPlayer, .subject = id.raw, .pos = whole_pixels(chair.pos)});
  }
  return any_rolls;
}

}  // namespace spar
