// Pressing an ability: cooldowns, charges, costs, and the windup that leads to its impact.
#pragma once

#include <optional>

#include "core/model/fight.hpp"

namespace spar {

// With neither a target nor an aim, an ability goes straight ahead.
struct Press {
  ActorId target;
  std::optional<Vec> aim;
  Millis held;
};

// Starts the ability in `slot`, or records why not.
bool use_ability(Fight& fight, ActorId id, SlotId slot, const Press& press = {});
// For a caller that has already made every check that use_ability makes, and aims at its target.
void begin_action(Fight& fight, ActorId id, SlotId slot, ActorId target, Millis held = 0_ms);

// The player's button goes down: most abilities start now, and one that can be held starts when it comes up.
void press_ability(Fight& fight, SlotId slot, const Press& press = {});
void release_ability(Fight& fight);
// The current mode's ability; if it has none, that is recorded as a refusal.
SlotId punch_slot(Fight& fight, ActorId id);

void end_telegraph(Fight& fight, ActorId id);
void cancel_action(Fight& fight, ActorId id, EventKind why);

// What stops an actor from attacking or switching mode at all.
inline Refusal why_unable(const Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  if (actor.ko && !(id == kPlayer && fight.stage.rules.knockout.can_attack)) return Refusal::knocked_out;
  if (actor.hidden) return Refusal::absent;
  return fight.state.ui.modal == Modal::none ? Refusal::none : Refusal::modal;
}

// The first instant at which the slot has a charge.
inline Millis ready_at(const Ability& ability, const Slot& slot) {
  return slot.full_at - ability.cooldown * (ability.charges - 1);
}
std::int32_t charges_left(const Ability& ability, const Slot& slot, Millis now);

Millis usable_with_extras_at(const Fight& fight, ActorId id, SlotId slot);

// Like ready_at, but a cost can make it later, and a combo that is open right now sooner.
inline Millis usable_at(const Fight& fight, ActorId id, SlotId slot) {
  return fight.is_plain(slot) ? ready_at(fight.ability_in(slot), fight.state.slots[slot])
                              : usable_with_extras_at(fight, id, slot);
}

}  // namespace spar
