#include "core/model/fight.hpp"

#include <utility>

namespace spar {

Fight::Fight(const Stage& played_on, State from, Events* log)
    : stage(played_on), state(std::move(from)), events(log), navigator(played_on.plan) {
  const Rules& rules = stage.rules;
  for (const ActorId id : stage.actors.ids()) {
    boxes.add(stage.actors[id].box);
    for (const SlotId slot : stage.actors[id].slots()) {
      const Ability& ability = stage.ability_in(slot);
      const bool is_paid_for = ability.cost > 0 && stage.kit_of(id).resource.max > 0;
      const bool is_plain = ability.area <= Area::single && ability.effects.empty() && ability.repeats == 1 &&
                            ability.picks == Picking::same && ability.hold_time == 0_ms && !is_paid_for &&
                            rules.combos.window == 0_ms;
      arms_.add({&ability, is_plain});
      has_extras = has_extras || !is_plain;
    }
  }
  is_guided = !state.objectives.empty() || !rules.cues.empty() || rules.hud.damage_numbers;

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

SPAR_COLD void Fight::append(Event event) const {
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
