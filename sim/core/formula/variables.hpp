// What each name in a formula reads.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// `rest` is the formula from that name on. `watch` is narrowed to all that could change the value, other than by its
// trend.
Trend read_variable(const Fight& fight, std::span<const Instruction> rest, const Cause& cause, Watch& watch);

// None if the cause has no such party.
ActorId actor_named_by(const Fight& fight, Party party, const Cause& cause);

// How many who take part stand on that side, as the actor sees it. With no tag, everyone counts.
std::int32_t count_standing(const Fight& fight, ActorId id, Allegiance side, TagId tag);

}  // namespace spar
