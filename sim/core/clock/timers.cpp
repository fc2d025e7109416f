#include "core/clock/timers.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/buffs.hpp"
#include "core/adventure/doors.hpp"
#include "core/adventure/hostility.hpp"
#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"

namespace spar {
namespace {

Millis next_timer_of_player(const State& state) {
  return std::min({state.actors[kPlayer].hands.reverts, state.ui.lock.ends, state.ui.game_over_at});
}

SPAR_COLD void expire_timers_of_player(Fight& fight) {
  Interface& ui = fight.state.ui;
  if (fight.state.actors[kPlayer].hands.reverts <= fight.now()) return_borrowed_mode(fight, kPlayer);
  if (ui.lock.ends <= fight.now()) end_minigame(fight);
  if (ui.game_over_at <= fight.now()) {
    ui.game_over_at = kNever;
    open_modal(fight, Modal::game_over);
  }
}

}  // namespace

void expire_timers(Fight& fight) {
  Millis next = fight.state.buffs.empty() ? kNever : run_buffs(fight);
  for (const ActorId id : fight.stage.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    if (actor.calms_at <= fight.now()) calm_down(fight, id);
    if (actor.action.telegraph_ends <= fight.now()) end_telegraph(fight, id);
    schedule(next, std::min(actor.action.telegraph_ends, actor.calms_at));
  }
  if (next_timer_of_player(fight.state) <= fight.now()) expire_timers_of_player(fight);
  fight.agenda.timers = std::min(next, next_timer_of_player(fight.state));
}

}  // namespace spar
