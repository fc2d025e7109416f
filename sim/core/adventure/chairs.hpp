// Swivel chairs, which roll when kicked. They bounce off solids, and neither hurt nor block anyone.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void kick_chair(Fight& fight, ActorId kicker, ObjectId chair);
// Whether any still rolls after this step.
bool roll_chairs(Fight& fight);

}  // namespace spar
