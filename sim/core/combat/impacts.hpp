// The third step of an instant: every attack that is due lands.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Finds every target first and hurts them afterwards, so that the order of the actors changes nothing.
void land_impacts(Fight& fight);

}  // namespace spar
