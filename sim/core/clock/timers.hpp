// Waits that end in something happening, other than those of statuses and things.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void expire_timers(Fight& fight);

}  // namespace spar
