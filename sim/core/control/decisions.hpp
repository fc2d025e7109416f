// The last step of an instant: policies and NPCs decide.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Everyone decides before anyone presses, so all decide from the same state.
void decide(Fight& fight);

}  // namespace spar
