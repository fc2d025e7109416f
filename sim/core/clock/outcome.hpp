// What follows when the floor is cleared: the next wave, or the end of the fight.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Once nothing more is under way in the instant.
void settle_outcome(Fight& fight);
void bring_in_wave(Fight& fight);

// When the next wave comes, if that does not hang on the floor being cleared.
Millis set_time_of_next_wave(const Stage& stage, const State& state);

}  // namespace spar
