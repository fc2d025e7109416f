#include "report/figures.hpp"

#include <fmt/format.h>

#include <cmath>

namespace spar {
namespace {

// A rare outcome is never rounded to "never" or "always".
std::string percentage(double rate) {
  int places = 1;
  const double gap = std::min(std::abs(rate), std::abs(1 - rate));
  for (int scale = 2000; gap > 0 && gap * scale < 1 && places < 7; scale *= 10) ++places;
  return fmt::format("{:.{}f}", rate * 100, places);
}

// A scenario's own metric may be of any size. A margin has the places of the `mean` that it goes with.
std::string bare_figure(const AnyMetric& metric, double value, std::optional<double> mean = {}) {
  if (metric == Metric::win_rate) return percentage(value);
  if (const double size = std::abs(mean.value_or(value)); metric.is_own() && size < 10)
    return fmt::format("{:.{}f}", value, size < 1 ? 4 : 3);
  return is_time(metric) ? fmt::format("{:.3f}", value / 1000) : fmt::format("{:.2f}", value);
}

}  // namespace

std::vector<AnyMetric> Results::metrics() const {
  std::vector<AnyMetric> found = own_metrics();
  found.insert(found.begin(), kShownMetrics.begin(), kShownMetrics.end());
  std::erase_if(found, [&](const AnyMetric& metric) {
    return std::ranges::none_of(summaries, [&](const Summary& each) { return each.estimate(metric).has_value(); });
  });
  return found;
}

std::vector<AnyMetric> Results::own_metrics() const {
  std::vector<AnyMetric> found;
  for (const Summary& summary : summaries) {
    for (const OwnSpread& own : summary.own) {
      if (std::ranges::count(found, own.name, &AnyMetric::own) == 0) found.emplace_back(own.name);
    }
  }
  return found;
}

std::vector<AnyMetric> Results::main_metrics() const {
  std::vector<AnyMetric> found = own_metrics();
  found.insert(found.begin(), kShownMetrics.begin(), kShownMetrics.begin() + 4);
  return found;
}

std::string figure(const AnyMetric& metric, double value) {
  if (metric == Metric::win_rate) return bare_figure(metric, value) + "%";
  return bare_figure(metric, value) + (is_time(metric) ? "s" : "");
}

std::string sample_figure(const AnyMetric& metric, const Sample& sample, std::int64_t scale) {
  if (metric.is_own() && sample.value % scale == 0) return std::to_string(sample.value / scale);
  if (!is_time(metric) && scale == 1) return std::to_string(sample.value);
  return figure(metric, static_cast<double>(sample.value) / static_cast<double>(scale));
}

std::string interval_text(const AnyMetric& metric, const Estimate& estimate) {
  if (!estimate.has_interval) return "-";
  return figure(metric, estimate.low) + " to " + figure(metric, estimate.high);
}

std::string brief_estimate(const AnyMetric& metric, const std::optional<Estimate>& estimate) {
  if (!estimate) return "-";
  if (!estimate->has_interval) return figure(metric, estimate->mean);
  return figure(metric, estimate->mean) + " ±" + bare_figure(metric, estimate->margin(), estimate->mean);
}

std::string difference_figure(const AnyMetric& metric, double value) {
  std::string size =
      metric == Metric::win_rate ? bare_figure(metric, std::abs(value)) + " points" : figure(metric, std::abs(value));
  if (value == 0) return size;
  return (value > 0 ? "+" : "-") + size;
}

std::string difference_interval(const AnyMetric& metric, const Estimate& difference) {
  if (!difference.has_interval) return "-";
  const auto end = [&](double value) {
    const std::string text = difference_figure(metric, value);
    return text.substr(0, text.find(' '));
  };
  return end(difference.low) + " to " + end(difference.high);
}

std::string_view outcome_word(Outcome outcome) { return outcome == Outcome::undecided ? "timeout" : name_of(outcome); }

}  // namespace spar
