// Pressing as a person does: refusals, the input buffer, and buttons that are held down.
#pragma once

#include "core/combat/abilities.hpp"

namespace spar {

// Starts the ability, or records why not. A press that is only too early is kept, if the rules have a buffer.
bool try_press(Fight& fight, ActorId id, SlotId slot, const Press& press = {});

// Most abilities start when their button goes down. One that charges starts when that same button comes up.
void button_down(Fight& fight, ActorId id, SlotId slot, Key button, const Press& press = {});
void button_up(Fight& fight, ActorId id, Key button);
// Lets go of one slot's button, or of all, with nothing fired.
void drop_buttons(Fight& fight, ActorId id, SlotId slot = {});

inline bool is_held(const Actor& actor, SlotId slot) {
  return std::ranges::count(actor.held, slot, &PendingPress::slot) > 0;
}

// Makes the buffered and the repeating presses that have become possible.
void press_pending(Fight& fight);
// While any is waiting, the phase runs at every instant, and this is when one is next due.
Millis next_pending_press(const Fight& fight);

}  // namespace spar
