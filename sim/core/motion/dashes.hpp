// Dashes, which go in a straight line until a body or a solid stops them.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The first solid that a point meets on its step, with the solids widened for a body of that size.
std::optional<Contact> first_solid(Fight& fight, Vec from, Vec step, Vec body);

// Everyone whose lunge is of this kind takes its step, all at once, so that two who dash at each other meet halfway.
// The crowd must have been mustered.
void dash_together(Fight& fight, LungeKind kind);

}  // namespace spar
