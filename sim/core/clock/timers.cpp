#include "core/clock/timers.hpp"

#include "core/adventure/hooks.hpp"
#include "core/adventure/hostility.hpp"
#include "core/clock/outcome.hpp"
#include "core/combat/abilities.hpp"

namespace spar {

void expire_timers(Fight& fight) {
  Millis next = kNever;
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    SPAR_ASSERT(std::min(actor.action.telegraph_ends, actor.calms_at) >= fight.now());
    if (actor.calms_at <= fight.now()) calm_down(fight, id);
    if (actor.action.telegraph_ends <= fight.now()) end_telegraph(fight, id);
    schedule(next, std::min(actor.action.telegraph_ends, actor.calms_at));
  }
  if (next_adventure_timer(fight.state) <= fight.now()) expire_adventure_timers(fight);
  while (fight.state.waves.next_due <= fight.now()) bring_in_wave(fight);
  fight.agenda.timers = std::min({next, next_adventure_timer(fight.state), fight.state.waves.next_due});
}

}  // namespace spar
