// Finding the values that best explain some logs.
#pragma once

#include "audit/audit.hpp"
#include "balance/axis.hpp"

namespace spar {

struct FittedValue {
  std::string path;
  Setting best;
  // The ends of the run of values around it that explain the logs just as well.
  std::string least;
  std::string most;
  bool is_at_edge = false;  // Of its range, so a better value may lie beyond.
};

struct Fit {
  std::vector<FittedValue> values;
  std::vector<std::string> unaffected;  // Paths whose every value explains the logs alike.
};

// The result is the same for any number of jobs. Throws InputError if a path has no value that can be loaded.
Fit fit(const std::vector<StagedLog>& logs, const std::vector<Axis>& axes, Tolerance within, RuleLibrary& library,
        std::size_t jobs);

}  // namespace spar
