// Doors and their locks. Only the player opens them, and they stay open.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Notes which doors open at once. Call it when the inventory has changed.
void try_keys(Fight& fight);

// Opens it, or the modal of its lock, or records why not.
void use_door(Fight& fight, DoorId door);

// Into the lock whose modal is open.
void enter_code(Fight& fight, std::string_view code);
void start_minigame(Fight& fight, bool succeeds, Millis takes);
void end_minigame(Fight& fight);

}  // namespace spar
