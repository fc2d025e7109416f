#include "core/clock/clock.hpp"

#include "core/clock/outcome.hpp"
#include "core/clock/step.hpp"
#include "core/clock/timers.hpp"
#include "core/combat/buttons.hpp"
#include "core/combat/impacts.hpp"
#include "core/combat/joining.hpp"
#include "core/combat/knockouts.hpp"
#include "core/combat/results.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/things.hpp"
#include "core/combat/triggers.hpp"
#include "core/combat/upkeep.hpp"
#include "core/control/decisions.hpp"

namespace spar {
namespace {

bool is_quiet(const Fight& fight) {
  const Agenda& agenda = fight.agenda;
  return agenda.impacts > fight.now() && !agenda.newcomers && !agenda.knockouts && !agenda.outcome &&
         fight.pending.signals.empty() && fight.pending.results.empty();
}

// Everything in a round is worked out from the state before any of it, so no order in a file decides a fight.
SPAR_PHASE void play_rounds(Fight& fight) {
  const Agenda& due = fight.agenda;
  do {
    if (due.newcomers) start_newcomers(fight);
    catch_up(fight);
    if (due.impacts <= fight.now()) land_impacts(fight);
    if (!fight.pending.signals.empty()) fire_triggers(fight);
    apply_results(fight);
    if (due.knockouts) settle_knockouts(fight);
    catch_up(fight);
    if (due.outcome && !due.newcomers && fight.pending.signals.empty()) settle_outcome(fight);
  } while (!is_quiet(fight));
}

}  // namespace

Millis next_instant(const Fight& fight) {
  const Agenda& due = fight.agenda;
  const Millis first = std::min(std::min(std::min(due.statuses, due.timers), std::min(due.step, due.impacts)),
                                std::min(due.buttons, due.decisions));
  return fight.takes_shortcuts() ? std::max(fight.now() + 1_ms, first) : fight.now() + 1_ms;
}

void open_instant(Fight& fight, Millis time) {
  const Agenda& due = fight.agenda;
  fight.state.time = time;
  fight.pending.consequences = 0;
  if (!fight.takes_shortcuts()) fight.wake_everything();
  if (due.statuses <= time) run_upkeep(fight);
  if (due.timers <= time) expire_timers(fight);
  if (due.step <= time) take_step(fight);
  settle(fight);
  if (due.buttons == kNever) return;
  press_pending(fight);
  settle(fight);
}

void settle(Fight& fight) {
  catch_up(fight);
  if (!is_quiet(fight)) play_rounds(fight);
  if (fight.pending.has_ended_things) sweep_things(fight);
  fight.pending.links.clear();
}

void close_instant(Fight& fight) {
  if (fight.agenda.decisions <= fight.now()) {
    decide(fight);
    settle(fight);  // For attacks with no windup.
  }
  if (fight.agenda.buttons != kNever) fight.agenda.buttons = next_pending_press(fight);
}

SPAR_FLAT void advance(Fight& fight, Millis until, StopAt stop) {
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
