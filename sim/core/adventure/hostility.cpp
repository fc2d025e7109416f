#include "core/adventure/hostility.hpp"

#include "core/adventure/guidance.hpp"
#include "core/adventure/modals.hpp"
#include "core/combat/abilities.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

bool takes_offence(const Actor& actor) { return !actor.fights() || actor.calms_at != kNever; }

// Who counts as a foe has changed, and with it perhaps the outcome.
void stand_down(Fight& fight, ActorId npc) {
  cancel_action(fight, npc, EventKind::interrupted);
  stop(fight.state.actors[npc]);
  fight.agenda.outcome = fight.agenda.newcomers = true;
  fight.announce(kSceneChange | kCensusChange);
}

}  // namespace

bool is_protected(const Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  const Protection protection = fight.stage.archetype_of(actor).protection;
  return fight.stage.rules.behaviour.protects && takes_offence(actor) &&
         (protection == Protection::full || (protection == Protection::confirm && !actor.is_confirmed));
}

void provoke(Fight& fight, ActorId npc) {
  Actor& actor = fight.state.actors[npc];
  if (!takes_offence(actor)) return;
  const BehaviourRules& rules = fight.stage.rules.behaviour;
  if (is_protected(fight, npc)) {
    fight.record({.kind = EventKind::spared, .actor = npc});
    if (fight.archetype_of(npc).protection == Protection::confirm && !modal_is_open(fight.state))
      open_modal(fight, Modal::confirm, npc);
    return;
  }
  if (rules.forgive_after != kNever) {
    actor.calms_at = fight.now() + std::max(rules.forgive_after, 1_ms);
    schedule(fight.agenda.timers, actor.calms_at);
  }
  if (actor.hostile) return;
  fight.count_uptime();
  actor.hostile = true;
  fight.announce(kSceneChange | kCensusChange);
  fight.record({.kind = EventKind::hostile, .actor = npc});
  notice(fight, Occasion::hostile, npc.raw);
}

SPAR_COLD void calm_down(Fight& fight, ActorId npc) {
  Actor& actor = fight.state.actors[npc];
  actor.calms_at = kNever;
  if (actor.ko) return;
  fight.count_uptime();
  actor.hostile = false;
  fight.record({.kind = EventKind::calmed, .actor = npc});
  stand_down(fight, npc);
}

void confirm_attack(Fight& fight) {
  const ActorId npc = fight.state.ui.modal_about;
  fight.state.actors[npc].is_confirmed = true;
  fight.record({.kind = EventKind::confirmed, .actor = kPlayer, .target = npc});
  close_modal(fight);
}

void set_hidden(Fight& fight, ActorId npc, bool hidden) {
  fight.count_uptime();
  if (std::exchange(fight.state.actors[npc].hidden, hidden) == hidden) return;
  fight.record({.kind = hidden ? EventKind::hid : EventKind::revealed, .actor = npc});
  stand_down(fight, npc);
  fight.mark_stale(npc);
}

}  // namespace spar
