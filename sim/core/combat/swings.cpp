#include "core/combat/swings.hpp"

#include "core/motion/frames.hpp"

namespace spar {
namespace {

bool is_winding_up(const Actor& actor) {
  return actor.action.slot && actor.action.repeat == 0 && actor.lunge.kind == LungeKind::none;
}

}  // namespace

SPAR_COLD void start_swing(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  if (!actor.action.slot) return;
  Walker& walker = fight.state.walkers[id];
  walker.swing = {fight.state.slots[actor.action.slot].ability, actor.facing};
  if (!is_winding_up(actor)) return;
  Millis windup = actor.press.measures.windup;
  if (std::ranges::count(walker.slowed, walker.swing) > 0)
    windup += {static_cast<std::int32_t>(share_of(windup.raw, fight.stage.rules.movement.walking_slows))};
  const Millis later = fight.now() + windup - actor.action.lands;
  if (later == 0_ms) return;
  actor.action.lands += later;
  actor.free_at += later;
  schedule(fight.agenda.impacts, actor.action.lands);
  fight.announce(kActionChange);
  fight.wake(id);
}

void walk_during_swing(Fight& fight, ActorId id, bool runs) {
  if (fight.stage.rules.movement.walking_slows.raw == 0 || !is_winding_up(fight.state.actors[id])) return;
  Walker& walker = fight.state.walkers[id];
  if (!walker.swing.ability) return;
  std::erase(walker.slowed, walker.swing);
  if (!runs) walker.slowed.push_back(walker.swing);
}

void turn_during_swing(Fight& fight, ActorId id, Facing before) {
  Actor& actor = fight.state.actors[id];
  if (!fight.stage.rules.movement.turning_restarts || !is_winding_up(actor)) return;
  if (actor.action.lands < next_frame(fight)) {
    actor.facing = before;  // The animation has played its last frame.
  } else if (actor.facing != fight.state.walkers[id].swing.facing) {
    start_swing(fight, id);
  }
}

}  // namespace spar
