#include "core/adventure/chairs.hpp"

#include "core/combat/areas.hpp"
#include "core/motion/bodies.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

// Slows it, and returns how far it goes: at its mean speed over a step, or in a frame at its speed after the drag.
Length slow_down(const Fight& fight, Length& speed) {
  const ChairRules& rules = fight.stage.rules.chairs;
  const Length before = magnitude(speed);
  const Length after = std::clamp(before - body_stride(fight, rules.drag), {}, {rules.top_speed.raw});
  const std::int64_t sign = speed.raw < 0 ? -1 : 1;
  speed = after * sign;
  return fight.has_frames ? speed / fight.stage.rules.movement.frame_rate
                          : (before + after) * (sign * kStepInterval.raw) / 2000;
}

void roll_along(Fight& fight, ObjectId id, Length Vec::* axis) {
  Object& chair = fight.state.objects[id];
  Length& speed = chair.velocity.*axis;
  Vec step;
  step.*axis = slow_down(fight, speed);
  const Slide slide = slide_along_solids(fight, chair.pos, step, fight.stage.objects[id].box);
  chair.pos = slide.to;
  if (slide.met_solid) speed = -speed * fight.stage.rules.chairs.bounce.raw / kWhole.raw;
}

void kick_chair(Fight& fight, ActorId kicker, ObjectId chair) {
  const ChairRules& rules = fight.stage.rules.chairs;
  const Actor& actor = fight.state.actors[kicker];
  Object& object = fight.state.objects[chair];
  const Vec away = object.pos - actor.pos + fight.stage.rules.movement.kick_offset;
  const Vec velocity = scaled_to(away == Vec{} ? direction_of(actor.facing) : away, {rules.kick_speed.raw});
  const Length cap{rules.top_speed.raw};
  // A frame caps the speed itself, after the drag.
  object.velocity = fight.has_frames ? velocity : Box{{-cap, -cap}, {cap, cap}}.nearest_to(velocity);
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
