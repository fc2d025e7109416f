#include "core/adventure/hostility.hpp"

#include "core/combat/abilities.hpp"
#include "core/adventure/guidance.hpp"
#include "core/model/ledger.hpp"
#include "core/adventure/modals.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

// Who counts as a foe has changed, and with it perhaps the outcome.
void stand_down(Fight& fight, ActorId npc) {
  cancel_action(fight, npc, EventKind::interrupted);
  stop(fight.state.actors[npc]);
  fight.agenda.knockouts = true;
  fight.announce(kSceneNews);
}

}  // namespace

SPAR_COLD bool provoke(Fight& fight, ActorId npc) {
  Actor& actor = fight.state.actors[npc];
  const BehaviourRules& rules = fight.stage.rules.behaviour;
  const Protection protection = rules.protects ? fight.stage.actors[npc].protection : Protection::none;
  if (protection == Protection::full || (protection == Protection::confirm && !actor.is_confirmed)) {
    fight.record({.kind = EventKind::spared, .actor = npc});
    if (protection == Protection::confirm && !modal_is_open(fight.state)) open_modal(fight, Modal::confirm, npc);
    return false;
  }
  if (rules.forgive_after != kNever) {
    actor.calms_at = fight.now() + std::max(rules.forgive_after, 1_ms);
    schedule(fight.agenda.timers, actor.calms_at);
  }
  if (actor.hostile) return true;
  count_uptime(fight.stage, fight.state);
  actor.hostile = true;
  fight.announce(kSceneNews);
  fight.record({.kind = EventKind::hostile, .actor = npc});
  notice(fight, Trigger::hostile, npc.raw);
  return true;
}

SPAR_COLD void calm_down(Fight& fight, ActorId npc) {
  Actor& actor = fight.state.actors[npc];
  actor.calms_at = kNever;
  if (actor.ko) return;
  count_uptime(fight.stage, fight.state);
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
  count_uptime(fight.stage, fight.state);
  if (std::exchange(fight.state.actors[npc].hidden, hidden) == hidden) return;
  fight.record({.kind = hidden ? EventKind::hid : EventKind::revealed, .actor = npc});
  stand_down(fight, npc);
}

}  // namespace spar
