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
  // Those to show, of which some point has samples.
  [[nodiscard]] std::vector<AnyMetric> metrics() const;
  // Those that any point's scenario defines.
  [[nodiscard]] std::vector<AnyMetric> own_metrics() const;
  // Those that a sweep has room for.
  [[nodiscard]] std::vector<AnyMetric> main_metrics() const;

  Part whole;
  std::vector<Summary> summaries;
  std::vector<Metric> judged;  // Those that a target was set for.
};

// As the terminal and the page show them: `overall_dps` stands in for `dps`, which a few short fights can swamp.
inline constexpr std::array kShownMetrics{Metric::win_rate,     Metric::time_to_kill, Metric::hp_left,
                                          Metric::overall_dps,  Metric::damage_taken, Metric::hits_to_kill,
                                          Metric::time_to_lose, Metric::hits_to_lose};

// `55.2%`, `7.43s` or `18.5`, from the metric's own unit.
std::string figure(const AnyMetric& metric, double value);
std::string sample_figure(const AnyMetric& metric, const Sample& sample, std::int64_t scale);
std::string interval_text(const AnyMetric& metric, const Estimate& estimate);
// `55.2% ±1.0`; with no ± if it has no interval, and a dash if there are no samples.
std::string brief_estimate(const AnyMetric& metric, const std::optional<Estimate>& estimate);
// With its sign; a win rate's is in points.
std::string difference_figure(const AnyMetric& metric, double value);
// `+7.8 to +8.9`, or a dash.
std::string difference_interval(const AnyMetric& metric, const Estimate& difference);
std::string_view outcome_word(Outcome outcome);

}  // namespace spar
