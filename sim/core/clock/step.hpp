// Every 10 ms, all that is in motion moves.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void take_step(Fight& fight);

}  // namespace spar
