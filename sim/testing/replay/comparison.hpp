// What differs between two runs.
#pragma once

#include "replay/recording.hpp"

namespace spar {

struct RunComparison {
  std::optional<Divergence> first;        // In anything, which can be a number that nothing has used yet.
  std::optional<Divergence> first_event;  // If that is not where they first differ.
  std::vector<Difference> setups;
  std::vector<Difference> endings;
};

RunComparison compare_runs(const Recording& a, const Recording& b);

// The same actor in another run, by name.
ActorId namesake_of(const Stage& stage, const Actor& actor, const Stage& other_stage, const State& other);

}  // namespace spar
