#include "core/combat/combos.hpp"

namespace spar {
namespace {

bool chain_ends_with(const Chain& chain, std::span<const AbilityId> hits) {
  return hits.size() <= chain.landed.size() && std::ranges::equal(hits, std::span{chain.landed}.last(hits.size()));
}

}  // namespace

ComboId combo_finished_by(const Rules& rules, const Actor& actor, AbilityId ability, Millis now) {
  if (rules.combos.window == 0_ms || now >= chain_breaks(rules, actor) || actor.action.slot) return {};
  for (const ComboId id : rules.combos.sequences.ids()) {
    const std::span<const AbilityId> sequence = rules.combos.sequences[id].sequence;
    if (sequence.back() == ability && chain_ends_with(actor.chain, sequence.first(sequence.size() - 1))) return id;
  }
  return {};
}

std::int32_t combo_progress(const Rules& rules, const Actor& actor, Millis now) {
  if (!actor.action.slot && now >= chain_breaks(rules, actor)) return 0;
  std::size_t longest = 0;
  for (const Combo& combo : rules.combos.sequences) {
    for (std::size_t length = longest + 1; length < combo.sequence.size(); ++length) {
      if (chain_ends_with(actor.chain, std::span{combo.sequence}.first(length))) longest = length;
    }
  }
  return static_cast<std::int32_t>(longest);
}

void chain_press(Fight& fight, ActorId id) {
  const Rules& rules = fight.stage.rules;
  Actor& actor = fight.state.actors[id];
  if (fight.now() >= chain_breaks(rules, actor)) actor.chain = {};
  const SlotId slot = std::exchange(actor.action.slot, {});
  const ComboId combo = combo_finished_by(rules, actor, fight.stage.slots[slot].ability, fight.now());
  actor.action.slot = slot;
  if (!combo) return;
  actor.chain = {.is_finishing = true};
  actor.action.bonus += rules.combos.sequences[combo].bonus;
  fight.record({.kind = EventKind::combo, .actor = id, .subject = combo.raw});
}

void chain_impact(Fight& fight, ActorId id, bool has_landed) {
  Actor& actor = fight.state.actors[id];
  if (fight.stage.rules.combos.window == 0_ms) return;
  if (!has_landed || actor.chain.is_finishing) {
    actor.chain = {};
    return;
  }
  std::ranges::rotate(actor.chain.landed, actor.chain.landed.begin() + 1);
  actor.chain.landed.back() = fight.stage.slots[actor.action.slot].ability;
  actor.chain.last_impact = fight.now();
}

}  // namespace spar
