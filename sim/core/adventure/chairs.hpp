// Swivel chairs, which roll when kicked. They bounce off solids, and hurt nobody.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Those in the area of the kicker's attack. True if there were any.
bool kick_chairs(Fight& fight, ActorId kicker);
// Whether any still rolls after this step.
bool roll_chairs(Fight& fight);

}  // namespace spar
