// The one answer to "may this be pressed?", for scripts, policies, NPCs, searches and the HUD.
#pragma once

#include "core/model/queries.hpp"

namespace spar {

struct Readiness {
  Millis at;  // When every wait is over, if nothing else happens. A slot that is barred may still be so then.
  Refusal reason = Refusal::none;  // Why not now: the first of several.
  Millis reason_ends = kNever;
};

// What stops an actor from doing anything at all.
inline Readiness earliest_act(const Stage& stage, const State& state, ActorId id) {
  const Actor& actor = state.actors[id];
  if (actor.ko && !stage.archetype_of(actor).when_down.can_attack) return {kNever, Refusal::knocked_out};
  if (actor.hidden) return {kNever, Refusal::absent};
  if (state.all_barred != Refusal::none) return {kNever, state.all_barred};
  if (!actor.is_stunned()) return {};
  const Millis until = granted_until(stage.rules, actor, Grant::stunned);
  return {until, Refusal::stunned, until};
}

inline Readiness earliest_press(const Stage& stage, const State& state, ActorId id, SlotId pressed) {
  const Actor& actor = state.actors[id];
  const Slot& slot = state.slots[pressed];
  const Rules& rules = stage.rules;
  Readiness readiness = earliest_act(stage, state, id);
  const auto wait_until = [&](Millis time, Refusal reason) {
    if (time <= state.time) return;
    if (readiness.reason == Refusal::none) readiness = {time, reason, time};
    readiness.at = std::max(readiness.at, time);
  };
  if (slot.barred != Refusal::none && (readiness.reason == Refusal::none || readiness.reason == Refusal::stunned))
    readiness = {readiness.at, slot.barred};
  if (actor.grants.has(Grant::silenced)) wait_until(granted_until(rules, actor, Grant::silenced), Refusal::silenced);
  wait_until(actor.free_at, Refusal::busy);
  const ComboId combo =
      rules.combos.window > 0_ms ? combo_finished_by(rules, actor, slot.ability, state.time) : ComboId{};
  if (!combo || !rules.combos.sequences[combo].skips_wait) wait_until(slot.ready_at(), Refusal::cooldown);
  if (actor.resource.exists()) wait_until(actor.resource.reaches(slot.cost), Refusal::exhausted);
  return readiness;
}

}  // namespace spar
