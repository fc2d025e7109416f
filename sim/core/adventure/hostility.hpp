// Whether NPCs are there to be hit, and how they take it.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Whether a blow would be spared.
bool is_protected(const Fight& fight, ActorId id);
// After a blow: turns a friendly NPC hostile, and restarts its wait to forgive, unless it is protected.
void provoke(Fight& fight, ActorId npc);
void calm_down(Fight& fight, ActorId npc);
// Answers the `confirm` modal with yes.
void confirm_attack(Fight& fight);

void set_hidden(Fight& fight, ActorId npc, bool hidden);

}  // namespace spar
