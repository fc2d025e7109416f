// Setting a fight up.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The state just before instant 0 of the stage's fight number `fight`.
State opening_state(const Stage& stage, std::uint64_t fight = 0);

// Turns a copy of any opening state into that of another fight, without allocating.
void deal_fight(const Stage& stage, State& opening, std::uint64_t fight);

// A fight that goes on from any state of the stage. Events go to the log, if there is one.
Fight start_fight(const Stage& stage, State from, Events* log = nullptr, Pace pace = Pace::fast);

}  // namespace spar
