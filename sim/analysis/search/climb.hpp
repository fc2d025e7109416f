// The search itself: many climbers change their routines at random and keep what is no worse, and the best go on.
#pragma once

#include "search/goal.hpp"
#include "search/routine.hpp"

namespace spar {

struct Climb {
  Script inputs;
  std::int64_t plays = 0;
};

// The scenario's script holds only its staging. The result is the same for any number of jobs.
Climb climb(const Scenario& scenario, const Goal& goal, const SearchLimits& limits, std::size_t jobs);

}  // namespace spar
