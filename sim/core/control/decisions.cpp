#include "core/control/decisions.hpp"

#include "core/control/behaviour.hpp"
#include "core/control/policy.hpp"

namespace spar {
namespace {

Sleeper decide_for(Fight& fight, ActorId id) {
  switch (fight.stage.actors[id].controller) {
    case Controller::policy: return follow_policy(fight, id);
    case Controller::behaviour: return think(fight, id);
    default: return {.wakes = kNever, .listens = 0};
  }
}

}  // namespace

void decide(Fight& fight) {
  Agenda& agenda = fight.agenda;
  const News news = agenda.news;
  Millis next = kNever;
  News listening = 0;
  for (const ActorId id : fight.stage.actors.ids()) {
    Sleeper& sleeper = agenda.sleepers[id];
    const bool has_news = (sleeper.listens & news) != 0;
    if (has_news || sleeper.wakes <= fight.now()) {
      if (has_news || !sleeper.planned.slot) sleeper = decide_for(fight, id);
      if (sleeper.wakes <= fight.now()) {
        fight.pressing.push_back(id);
        sleeper.wakes = kNever;
      }
    }
    schedule(next, sleeper.wakes);
    listening |= sleeper.listens;
  }
  agenda.news = 0;
  agenda.listening = listening;
  agenda.decisions = next;

  for (const ActorId id : fight.pressing) {
    Sleeper& sleeper = agenda.sleepers[id];
    sleeper.planned.priority >= 0 ? act_on_policy(fight, sleeper) : attack_as_npc(fight, sleeper);
    schedule(agenda.decisions, sleeper.wakes);
  }
  fight.pressing.clear();
}

}  // namespace spar
