#include "core/clock/clock.hpp"

#include "core/control/decisions.hpp"
#include "core/combat/impacts.hpp"
#include "core/combat/knockouts.hpp"
#include "core/motion/movement.hpp"
#include "core/clock/timers.hpp"

namespace spar {
Millis next_instant(const Fight& fight) {
  const Agenda& due = fight.agenda;
  return std::max(fight.now() + 1_ms, std::min(std::min(due.timers, due.step), std::min(due.impacts, due.decisions)));
}

void open_instant(Fight& fight, Millis time) {
  fight.state.time = time;
  if (fight.agenda.timers <= time) expire_timers(fight);
  if (fight.agenda.step <= time) move_bodies(fight);
  settle(fight);
}

void settle(Fight& fight) {
  if (fight.agenda.impacts <= fight.now()) land_impacts(fight);  // All at once, so two lethal blows trade.
  if (fight.agenda.knockouts) settle_knockouts(fight);
}

void close_instant(Fight& fight) {
  if (fight.agenda.decisions > fight.now()) return;
  decide(fight);
  settle(fight);  // For attacks with no windup.
}

[[gnu::flatten]] void advance(Fight& fight, Millis until, StopAt stop) {
  while (stop == StopAt::time || fight.state.outcome == Outcome::undecided) {
    const Millis next = next_instant(fight);
    if (next > until) {
      fight.state.time = std::max(fight.now(), until);
      return;
    }
    open_instant(fight, next);
    close_instant(fight);
  }
}

}  // namespace spar
