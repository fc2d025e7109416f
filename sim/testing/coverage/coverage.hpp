// Would a test notice? Each value of a rule set is changed in turn, and the tests that use it are played.
#pragma once

#include "coverage/occurrences.hpp"
#include "golden/selection.hpp"

namespace spar {

SPAR_ENUM(CaughtBy, none, golden, expect);

struct ValueCoverage {
  std::string path;
  std::string value;
  std::vector<std::string> tried;
  bool affects_fight = true;
  CaughtBy caught_by = CaughtBy::none;
  std::string test;  // One that noticed.
};

struct Coverage {
  std::string rules;  // Their name.
  std::int64_t tests = 0;
  std::vector<ValueCoverage> values;
  Unseen unseen;
  std::optional<Percent> fail_under;  // The project's.

  // These two count the values that affect a fight.
  [[nodiscard]] std::int64_t scored() const { return std::ranges::count(values, true, &ValueCoverage::affects_fight); }
  [[nodiscard]] std::int64_t caught() const {
    return std::ranges::count_if(
        values, [](const ValueCoverage& each) { return each.affects_fight && each.caught_by == CaughtBy::expect; });
  }
};

// Of the rules that are named; else the project's; else those that most tests have. The tests that count are those
// whose rules are these or extend them. Throws InputError if there is none, or one is invalid or already fails.
Coverage measure_coverage(const std::vector<const Case*>& cases, const std::optional<std::string>& named,
                          std::size_t jobs);

}  // namespace spar
