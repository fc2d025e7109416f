// One line through some points, with a band around it.
#pragma once

#include <string>
#include <vector>

#include "balance/statistics.hpp"
#include "play/metrics.hpp"

namespace spar {

struct ChartPoint {
  double x = 0;
  Estimate y;
  std::string tip;  // With one, the point gets a dot.
};

// Each axis is in the unit of a metric.
struct LineAxes {
  AnyMetric x = Metric::hp_left;
  AnyMetric y = Metric::hp_left;
  std::string x_title;
  bool from_zero = true;
  double width = 530;
};

// Empty if there are no points.
std::string line_chart(const std::vector<ChartPoint>& points, const LineAxes& axes, std::string_view description);

}  // namespace spar
