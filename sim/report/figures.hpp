// Metrics in words and numbers, alike in every report.
#pragma once

#include <string>
#include <vector>

#include "balance/study.hpp"

namespace spar {

// A study that has been played to its end.
struct Results {
  explicit Results(Part played) : whole(std::move(played)), summaries(summaries_of(whole)) {}

  [[nodiscard]] const Study& study() const { return whole.study; }
  // Those that some point has samples of.
  [[nodiscard]] std::vector<Metric> metrics() const;

  Part whole;
  std::vector<Summary> summaries;
};

// `55.2%`, `7.43s` or `18.5`, from the metric's own unit.
std::string figure(Metric metric, double value);
std::string sample_figure(Metric metric, const Sample& sample);
std::string interval_text(Metric metric, const Estimate& estimate);
// `55.2% ±1.0`; a dash if there are no samples.
std::string brief_estimate(Metric metric, const std::optional<Estimate>& estimate);
// With its sign; a win rate's is in points.
std::string difference_figure(Metric metric, double value);
std::string_view outcome_word(Outcome outcome);

// Whether the interval leaves out zero.
inline bool is_clear(const Estimate& difference) { return difference.low > 0 || difference.high < 0; }

}  // namespace spar
