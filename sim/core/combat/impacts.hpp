// Every attack that is due lands.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Everyone aims, then leaps, then strikes. What they do waits among the results, so the order of the actors changes
// nothing.
void land_impacts(Fight& fight);

}  // namespace spar
