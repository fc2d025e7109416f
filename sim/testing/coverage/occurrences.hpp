// The abilities, triggers and refusals that come up in a suite.
#pragma once

#include <set>

#include "run/run.hpp"

namespace spar {

struct Occurrences {
  std::set<std::string> abilities;
  std::set<std::uint64_t> triggers;  // By their streams, which rule sets that inherit them keep.
  std::set<Refusal> refusals;

  void add(const Occurrences& more);
};

Occurrences occurrences_in(const Scenario& scenario, const Run& run);

struct Unseen {
  std::vector<std::string> abilities;
  std::vector<std::string> triggers;  // By their paths.
  std::vector<std::string> refusals;
};

Unseen unseen_in(const Rules& rules, const Occurrences& seen);

}  // namespace spar
