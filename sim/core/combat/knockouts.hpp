// The fourth step of an instant: whoever has no health left goes down.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void settle_knockouts(Fight& fight);

}  // namespace spar
