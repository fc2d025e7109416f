// What an actor is doing, and why it is not doing something else.
#pragma once

#include "core/model/fight.hpp"
#include "replay/explain/explanation.hpp"

namespace spar {

// Both take a copy of the fight that takes no shortcuts, and are free to spoil it.

// What became of each of its policy's priorities.
Explanation explain_priorities(Fight& copy, ActorId id);
Insight explain_conduct(Fight& copy, ActorId id);

}  // namespace spar
