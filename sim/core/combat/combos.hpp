// Sequences of hits whose last one is quicker or stronger.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Before the action begins. Returns the bonus of the combo that the press finishes, if any.
Percent press_in_combo(Fight& fight, ActorId id, AbilityId ability);
// At the action's last impact.
void land_in_combo(Fight& fight, ActorId id, bool has_landed);

}  // namespace spar
