// The first step of an instant: all of combat's own timers.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Statuses and zones tick and end, triggers with `every` come due, and summons run out.
void run_upkeep(Fight& fight);

}  // namespace spar
