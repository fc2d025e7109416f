#include "core/fight.hpp"

#include <utility>

namespace spar {

Fight::Fight(const Stage& played_on, State from, Events* log) : stage(played_on), state(std::move(from)), events(log) {
  agenda.sleepers.resize(stage.actors.size());
  wake_everything();
}

void Fight::resume(const State& from) {
  state = from;
  wake_everything();
}

bool Fight::refuse(Event refusal) {
  refusal.kind = EventKind::refused;
  state.actors[refusal.actor].last_refusal = refusal.reason;
  record(refusal);
  return false;
}

[[gnu::noinline]] void Fight::append(Event event) const {
  event.time = now();
  event.line = line;
  events->push_back(event);
}

void Fight::wake_everything() {
  agenda.timers = agenda.step = agenda.impacts = agenda.decisions = 0_ms;
  agenda.knockouts = true;
  agenda.news = 0;
  agenda.listening = kAllNews;
  std::ranges::fill(agenda.sleepers, Sleeper{});
}

}  // namespace spar
