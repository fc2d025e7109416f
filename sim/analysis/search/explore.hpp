// The best sequence of real inputs that a search finds, beside the best policy.
#pragma once

#include "load/setup.hpp"
#include "search/goal.hpp"

namespace spar {

// Its player has no policy, and it has a duration.
Setup setup_to_explore(const Setup& setup, RuleLibrary& library);

struct Exploration {
  Attainment attained;
  Scenario scenario;  // It replays the inputs, checks what they do, and ends at the outcome.
  std::int64_t inputs = 0;
  std::int64_t plays = 0;
};

// `scenario` is built from setup_to_explore. Its own inputs and checks are left out.
Exploration explore(Scenario scenario, const Goal& goal, const SearchLimits& limits, std::size_t jobs);

struct Baseline {
  std::string policy;
  Attainment attained;
};

// On the same dice, among the scenario's own policy, the named ones, and perfect play of each ability alone or of all.
std::optional<Baseline> best_policy(const Setup& setup, const Goal& goal, RuleLibrary& library);

}  // namespace spar
