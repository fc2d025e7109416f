// The charts of the HTML report, each as an <svg> element.
#pragma once

#include <fmt/format.h>

#include "report/figures.hpp"

namespace spar {

// The id of the table row that has a point's replay command.
inline std::string point_anchor(std::size_t point) { return "point-" + std::to_string(point); }

// A metric along one axis with its interval, as a curve for each value of `series_axis`.
// Any other axis is held at its middle.
std::string curve_chart(const Results& results, const AnyMetric& metric, std::size_t axis,
                        std::optional<std::size_t> series_axis);
// Over the first two axes, likewise.
std::string heat_map(const Results& results, const AnyMetric& metric);

// One outline for each of the points.
std::string histogram(const Results& results, const std::vector<std::size_t>& points, const AnyMetric& metric);
std::string ability_chart(const Totals& totals);
// Everyone's health and attacks over one fight.
std::string fight_timeline(const Scenario& scenario, std::int64_t fight_number);

// Figures of health, enemies and the share still standing over time. It plays the batch's first fights again.
std::string fight_bands(const Scenario& scenario, const Totals& totals);

// For an axis, with no needless digits.
inline std::string tick_label(const AnyMetric& metric, double value) {
  if (metric == Metric::win_rate) return fmt::format("{:.6g}%", value * 100);
  return is_time(metric) ? fmt::format("{:.6g}s", value / 1000) : fmt::format("{:.7g}", value);
}

}  // namespace spar
