// Seeded random play against the built-in invariants and the scenario's own.
#pragma once

#include <optional>

#include "play/scenario.hpp"

namespace spar {

struct Violation {
  std::string what;
  Millis time;
};

// Plays the scenario as it is, and names the first thing that goes wrong.
std::optional<Violation> violation_in(const Scenario& scenario);

struct FuzzFinding {
  Violation violation;
  std::int64_t run = 0;
  std::int64_t inputs_before = 0;
  Scenario scenario;  // Shrunk, and ending at the violation.
};

// Run 0 is the scenario's own script. The finding is that of the first run that has one, for any number of jobs.
std::optional<FuzzFinding> fuzz(const Scenario& scenario, std::int64_t runs, Millis length, std::size_t jobs);

}  // namespace spar
