// Pressing an ability: cooldowns, charges, and the windup that leads to its impact.
#pragma once

#include "core/fight.hpp"

namespace spar {

// Starts the ability in `slot`, or records why not. `target` matters to single-target abilities.
bool use_ability(Fight& fight, ActorId id, SlotId slot, ActorId target = {});

// Throws the current mode's ability.
bool punch(Fight& fight, ActorId id);

// For a caller that has already made every check that use_ability makes.
void begin_action(Fight& fight, ActorId id, SlotId slot, ActorId target);

void end_telegraph(Fight& fight, ActorId id);
void cancel_action(Fight& fight, ActorId id, EventKind why);

// What stops an actor from attacking or switching mode at all.
inline Refusal why_unable(const Fight& fight, ActorId id) {
  const bool is_player = id == kPlayer;
  if (fight.state.actors[id].ko && !(is_player && fight.stage.rules.knockout.can_attack)) {
    return Refusal::knocked_out;
  }
  return fight.state.ui.modal == Modal::none ? Refusal::none : Refusal::modal;
}

// The first instant at which the slot has a charge.
inline Millis ready_at(const Ability& ability, const Slot& slot) {
  return slot.full_at - ability.cooldown * (ability.charges - 1);
}

std::int32_t charges_left(const Ability& ability, const Slot& slot, Millis now);

}  // namespace spar
