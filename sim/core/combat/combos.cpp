#include "core/combat/combos.hpp"

namespace spar {

SPAR_COLD Percent press_in_combo(Fight& fight, ActorId id, AbilityId ability) {
  const Rules& rules = fight.stage.rules;
  Actor& actor = fight.state.actors[id];
  if (fight.now() >= combo_breaks(rules, actor)) actor.combo = {};
  const ComboId combo = combo_finished_by(rules, actor, ability, fight.now());
  if (!combo) return {};
  actor.combo = {.is_finishing = true};
  fight.record({.kind = EventKind::combo, .actor = id, .subject = combo.raw});
  return rules.combos.sequences[combo].bonus;
}

SPAR_COLD void land_in_combo(Fight& fight, ActorId id, bool has_landed) {
  Actor& actor = fight.state.actors[id];
  fight.wake(id);
  if (!has_landed || actor.combo.is_finishing) {
    actor.combo = {};
    return;
  }
  std::ranges::rotate(actor.combo.landed, actor.combo.landed.begin() + 1);
  actor.combo.landed.back() = fight.state.slots[actor.action.slot].ability;
  actor.combo.last_impact = fight.now();
}

}  // namespace spar
