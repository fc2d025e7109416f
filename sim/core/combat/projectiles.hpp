// Projectiles in flight. Each step is swept, so the first contact wins and nothing tunnels.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// After the bodies have moved. Hits wait among the results.
void fly_projectiles(Fight& fight);

}  // namespace spar
