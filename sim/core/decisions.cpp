#include "core/decisions.hpp"

#include "core/behaviour.hpp"
#include "core/policy.hpp"

namespace spar {
namespace {

Sleeper decide_for(Fight& fight, ActorId id) {
  switch (fight.stage.actors[id].controller) {
    case Controller::policy: return follow_policy(fight, id);
    case Controller::behaviour: return {.wakes = think(fight, id), .listens = kSceneNews};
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
    if (sleeper.wakes <= fight.now() || (sleeper.listens & news) != 0) sleeper = decide_for(fight, id);
    schedule(next, sleeper.wakes);
    listening |= sleeper.listens;
  }
  agenda.news = 0;
  agenda.listening = listening;
  agenda.decisions = next;

  for (const Intent& intent : fight.intents) {
    const Millis wakes = intent.priority >= 0 ? act_on_policy(fight, intent) : attack_as_npc(fight, intent);
    agenda.sleepers[intent.actor].wakes = wakes;
    schedule(agenda.decisions, wakes);
  }
  fight.intents.clear();
}

}  // namespace spar
