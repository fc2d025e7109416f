#include "core/combat/knockouts.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/buffs.hpp"
#include "core/adventure/guidance.hpp"
#include "core/adventure/inventory.hpp"
#include "core/model/ledger.hpp"
#include "core/motion/movement.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

void knock_out(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  count_uptime(fight.stage, fight.state);
  actor.ko = true;
  fight.record({.kind = EventKind::knockout, .actor = id});
  cancel_action(fight, id, EventKind::interrupted);
  stop(actor);
  actor.holding = {};
  clear_buffs(fight, id);
  if (id != kPlayer) {
    notice(fight, Trigger::knockout, id.raw);
    drop_items(fight, id);
  } else if (const Millis delay = fight.stage.rules.knockout.game_over_after; delay != kNever) {
    fight.state.ui.game_over_at = fight.now() + delay;
    schedule(fight.agenda.timers, fight.state.ui.game_over_at);
  }
}

Outcome outcome_of(const Stage& stage, const State& state) {
  bool had_foes = false;
  bool has_foes = false;
  for (const ActorId npc : stage.npcs()) {
    if (!is_foe(stage, state, npc)) continue;
    had_foes = true;
    has_foes = has_foes || !state.actors[npc].ko;
  }
  const bool cleared = had_foes && !has_foes;
  if (state.actors[kPlayer].ko) return cleared ? Outcome::draw : Outcome::loss;
  return cleared ? Outcome::win : Outcome::undecided;
}

}  // namespace

SPAR_PHASE void settle_knockouts(Fight& fight) {
  State& state = fight.state;
  fight.agenda.knockouts = false;
  for (const ActorId id : fight.stage.actors.ids()) {
    if (state.actors[id].hp == 0 && !state.actors[id].ko) knock_out(fight, id);
  }
  fight.announce(kSceneNews);
  if (state.outcome != Outcome::undecided) return;
  state.outcome = outcome_of(fight.stage, state);
  if (state.outcome != Outcome::undecided) state.decided_at = fight.now();
}

}  // namespace spar
