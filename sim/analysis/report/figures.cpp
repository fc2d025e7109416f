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

std::string bare_figure(Metric metric, double value) {
  if (metric == Metric::win_rate) return percentage(value);
  return is_time(metric) ? fmt::format("{:.3f}", value / 1000) : fmt::format("{:.2f}", value);
}

}  // namespace

std::vector<Metric> Results::metrics() const {
  std::vector<Metric> found;
  for (const Metric metric : kShownMetrics) {
    const auto has_samples = [&](const Summary& summary) { return summary.estimate(metric).has_value(); };
    if (std::ranges::any_of(summaries, has_samples)) found.push_back(metric);
  }
  return found;
}

std::string figure(Metric metric, double value) {
  if (metric == Metric::win_rate) return bare_figure(metric, value) + "%";
  return bare_figure(metric, value) + (is_time(metric) ? "s" : "");
}

std::string sample_figure(Metric metric, const Sample& sample, std::int64_t scale) {
  if (!is_time(metric) && scale == 1) return std::to_string(sample.value);
  return figure(metric, static_cast<double>(sample.value) / static_cast<double>(scale));
}

std::string interval_text(Metric metric, const Estimate& estimate) {
  if (!estimate.has_interval) return "-";
  return figure(metric, estimate.low) + " to " + figure(metric, estimate.high);
}

std::string brief_estimate(Metric metric, const std::optional<Estimate>& estimate) {
  if (!estimate) return "-";
  if (!estimate->has_interval) return figure(metric, estimate->mean);
  return figure(metric, estimate->mean) + " ±" + bare_figure(metric, estimate->margin());
}

std::string difference_figure(Metric metric, double value) {
  std::string size =
      metric == Metric::win_rate ? bare_figure(metric, std::abs(value)) + " points" : figure(metric, std::abs(value));
  if (value == 0) return size;
  return (value > 0 ? "+" : "-") + size;
}

std::string_view outcome_word(Outcome outcome) { return outcome == Outcome::undecided ? "timeout" : name_of(outcome); }

}  // namespace spar
