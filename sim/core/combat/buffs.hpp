// Buffs: timed changes to stats, and effects over time.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void apply_buff(Fight& fight, ActorId bearer, BuffId buff, Cause cause);
// Ticks the buffs that are due, then ends those that are over. Returns when there is next something to do.
Millis run_buffs(Fight& fight);
void clear_buffs(Fight& fight, ActorId bearer);

const ActiveBuff* find_buff(const State& state, ActorId bearer, BuffId buff);
// The milliseconds for which the player has had the buff so far, or the NPCs have, added up.
std::int64_t buff_time(const State& state, BuffId buff, bool of_player);

}  // namespace spar
