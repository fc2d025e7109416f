// Being moved by others: knockback, which is instant, and pushes and pulls, which take time. Only solids stop them.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// While results are applied. Knockbacks that land together add up.
void knock_back(Fight& fight, ActorId id, Vec push);

void start_shove(Fight& fight, const Result& result);
// Whether anyone is still being moved after this step.
bool step_shoves(Fight& fight);

}  // namespace spar
