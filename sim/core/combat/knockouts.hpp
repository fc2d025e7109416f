// Whoever has no health left goes down.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void settle_knockouts(Fight& fight);

// What a knockout and a vanishing have in common: the actor stops all that it does, and loses its buffs.
void take_out(Fight& fight, ActorId id);

}  // namespace spar
