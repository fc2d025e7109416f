// Finding the values that give a fight the metrics that a designer wants.
#pragma once

#include "balance/study.hpp"

namespace spar {

struct Target {
  AnyMetric metric;
  double low = 0;  // The mean meets the target from `low` to `high`.
  double high = 0;

  [[nodiscard]] double centre() const { return (low + high) / 2; }
  [[nodiscard]] bool is_met_by(const Summary& summary) const;
};

// `METRIC=VALUE` or `METRIC=LO..HI`. A single value allows `tolerance` either way: in points for the
// win rate, and as a share of the value otherwise. Throws InputError.
Target parse_target(std::string_view assignment, Percent tolerance, const Scenario& scenario);

struct Tuning {
  bool reached = false;
  std::vector<Target> targets;
  std::vector<Assignment> values;
  std::int64_t tried = 0;
  Part confirmation;  // A batch of the values, on a seed that the search never saw.
};

Tuning tune(const Setup& setup, const std::vector<Axis>& axes, const std::vector<Target>& targets, const Effort& effort,
            RuleLibrary& library, const Workers& workers);

// For `--overrides`.
std::string override_file_text(const Tuning& tuning);

}  // namespace spar
