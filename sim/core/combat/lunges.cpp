#include "core/combat/lunges.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/effects.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/bodies.hpp"
#include "core/motion/dashes.hpp"
#include "core/motion/movement.hpp"

namespace spar {
namespace {

// With all of its way in one step.
Lunge plan_lunge(Fight& fight, ActorId id, Timing timing) {
  const Actor& actor = fight.state.actors[id];
  if (actor.action.fumbled || actor.grants.has(Grant::rooted)) return {};
  std::pair<Length, bool> longest{Length{-1}, false};
  for (const Effect& effect : fight.ability_in(actor.action.slot).effects) {
    if (!is_lunge(effect.kind) || effect.at != timing) continue;
    Cause cause = cause_of_action(fight, id);
    if (comes_about(fight, effect, cause))
      longest = std::max(longest, {value_of(fight, effect.distance, cause), effect.kind == EffectKind::leap});
  }
  const auto [distance, is_leap] = longest;
  if (distance.raw < 0) return {};
  const Vec way = actor.press.aim - actor.pos;
  const Vec goal = fight.terrain_of(id).furthest_towards(
      actor.pos, clamped_to_floor(actor.pos + (within(way, distance) ? way : scaled_to(way, distance))));
  return {is_leap ? LungeKind::leap : LungeKind::dart, goal - actor.pos, goal};
}

// Leaps come down first, and then darts go together, so that the order of the actors changes nothing.
void finish_lunges(Fight& fight) {
  Table<ActorId, Actor>& actors = fight.state.actors;
  bool anyone_darts = false;
  for (const ActorId id : fight.acting) {
    Actor& actor = actors[id];
    if (actor.lunge.kind == LungeKind::leap)
      actor.pos = fight.terrain_of(id).furthest_towards(actor.pos, actor.lunge.goal);
    anyone_darts = anyone_darts || actor.lunge.kind == LungeKind::dart;
  }
  if (anyone_darts) {
    muster_crowd(fight);
    dash_together(fight, LungeKind::dart);
  }
  for (const ActorId id : fight.acting) {
    const LungeKind ended = std::exchange(actors[id].lunge, {}).kind;
    if (ended == LungeKind::leap || ended == LungeKind::dart) displace(fight, id, actors[id].pos, EventKind::leapt);
  }
}

}  // namespace

void start_lunge(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  actor.lunge = plan_lunge(fight, id, Timing::press);
  if (actor.lunge.kind == LungeKind::none) return;
  const std::int32_t steps = actor.action.lands.raw / kStepInterval.raw - fight.now().raw / kStepInterval.raw;
  if (steps > 0 && actor.lunge.kind == LungeKind::dart) actor.lunge.kind = LungeKind::dash;
  actor.lunge.step = actor.lunge.step / std::max(steps, 1);
  fight.announce_pace(actor);
  fight.wake(id);
  schedule_step(fight);
}

SPAR_COLD void land_lunges(Fight& fight) {
  finish_lunges(fight);
  for (const ActorId id : fight.acting) fight.state.actors[id].lunge = plan_lunge(fight, id, Timing::impact);
  finish_lunges(fight);
}

}  // namespace spar
