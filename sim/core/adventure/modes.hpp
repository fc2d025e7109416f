// Hand modes: cycling, picking, and borrowing one for an automatic attack.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// For an actor who has just joined, or been reloaded.
void start_in_mode(Fight& fight, ActorId id, ModeId mode);

// The current mode's ability; if it has none, that is recorded as a refusal.
SlotId punch_slot(Fight& fight, ActorId id);

// What the mode key does. The mode takes effect at once; the HUD follows when the transition ends.
bool cycle_mode(Fight& fight, ActorId id);

// At once, with no transition.
void set_mode(Fight& fight, ActorId id, ModeId mode);

// Puts a mode into effect for a moment, without the HUD showing it.
void borrow_mode(Fight& fight, ActorId id, ModeId mode);
void return_borrowed_mode(Fight& fight, ActorId id);

// The first instant at which the mode key is not dropped.
Millis can_cycle_at(const Rules& rules, const ModeState& modes);

ModeId mode_after(const Kit& kit, ModeId mode);

inline ModeId shown_mode(const ModeState& modes, Millis now) {
  return now < modes.transition_ends ? modes.shown_before : modes.chosen;
}

}  // namespace spar
