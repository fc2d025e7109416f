// What each name in a formula reads.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// `watch` is narrowed to all that could change the value, other than by its trend.
Trend read_variable(const Fight& fight, const Instruction& instruction, const Cause& cause, Watch& watch);

// How many who take part stand on that side, as the actor sees it. With no tag, everyone counts.
std::int32_t count_standing(const Fight& fight, ActorId id, Allegiance side, TagId tag);

}  // namespace spar
