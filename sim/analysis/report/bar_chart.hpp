// A row for each thing, with bars from zero and their intervals.
#pragma once

#include <string>
#include <vector>

#include "balance/statistics.hpp"
#include "play/metrics.hpp"

namespace spar {

struct ChartBar {
  Estimate value;
  std::string colour;
  std::string tip;
};

struct ChartRow {
  std::string label;
  std::vector<ChartBar> bars;  // Several share the row's height if they point the same way.
  std::string note;            // To the right.
};

constexpr double kNarrowChart = 530;
constexpr double kWideChart = 1080;

// The axis is in the metric's unit. Empty if there are no rows.
std::string bar_chart(const std::vector<ChartRow>& rows, const AnyMetric& metric, double width,
                      std::string_view description);

}  // namespace spar
