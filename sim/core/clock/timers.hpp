// The first step of an instant: waits that end in something happening.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void expire_timers(Fight& fight);

}  // namespace spar
