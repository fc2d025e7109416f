#include "core/control/decisions.hpp"

#include "core/control/behaviour.hpp"
#include "core/control/policy.hpp"
#include "core/model/witness.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

NextDecision decide_for(Fight& fight, ActorId id, FoeFinder& foes) {
  switch (fight.state.actors[id].controller) {
    case Controller::policy: return follow_policy(fight, id);
    case Controller::behaviour: return think(fight, id, foes);
    default: return {.watch = {}};
  }
}

}  // namespace

void decide(Fight& fight) {
  Agenda& agenda = fight.agenda;
  const Changes changes = std::exchange(agenda.unheard, 0);
  Millis next = kNever;
  Changes listening = 0;
  fight.pressing.clear();
  const Millis now = fight.now();
  FoeFinder foes;
  for (ActorId id; NextDecision & decision : agenda.next_decisions) {
    ++id.raw;
    const bool has_heard = (decision.watch.changes & changes) != 0;
    if (has_heard || decision.watch.wakes <= now) {
      if (has_heard || !decision.planned.slot || !fight.takes_shortcuts()) decision = decide_for(fight, id, foes);
      if (decision.watch.wakes <= now) {
        fight.pressing.emplace_back(id, decision.planned);
        decision.watch.wakes = kNever;
      }
    } else if (decision.steers <= now) {
      const Motion& motion = fight.state.actors[id].motion;
      chase(fight, id, motion.quarry, motion.reach);
      decision.steers += kThinkInterval;
    }
    schedule(next, std::min(decision.watch.wakes, decision.steers));
    listening |= decision.watch.changes;
  }
  agenda.listening = listening;
  agenda.decisions = next;

  if (fight.witness != nullptr) [[unlikely]]
    fight.witness->on_decisions(fight);
  for (const auto& [id, intent] : fight.pressing) {
    const bool has_policy = fight.state.actors[id].controller == Controller::policy;
    has_policy ? act_on_policy(fight, id, intent) : attack_as_npc(fight, id, intent);
    agenda.listening |= agenda.next_decisions[id].watch.changes;
    schedule(agenda.decisions, agenda.next_decisions[id].watch.wakes);
  }
}

}  // namespace spar
