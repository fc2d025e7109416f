#include "core/timers.hpp"

#include "core/abilities.hpp"
#include "core/modals.hpp"
#include "core/modes.hpp"

namespace spar {

void expire_timers(Fight& fight) {
  Millis next = kNever;
  for (const ActorId id : fight.stage.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    if (actor.action.telegraph_ends <= fight.now()) end_telegraph(fight, id);
    schedule(next, actor.action.telegraph_ends);
  }

  const Hands& hands = fight.state.actors[kPlayer].hands;
  if (hands.reverts <= fight.now()) return_borrowed_mode(fight, kPlayer);
  schedule(next, hands.reverts);

  Interface& ui = fight.state.ui;
  if (ui.game_over_at <= fight.now()) {
    ui.game_over_at = kNever;
    open_modal(fight, Modal::game_over);
  }
  fight.agenda.timers = std::min(next, ui.game_over_at);
}

}  // namespace spar
