#include "report/line_chart.hpp"

#include <cmath>

#include "report/charts.hpp"
#include "report/svg.hpp"

namespace spar {

std::string line_chart(const std::vector<ChartPoint>& points, const LineAxes& axes, std::string_view description) {
  if (points.empty()) return "";
  const double start = axes.from_zero ? 0 : points.front().y.mean;
  Range<double> across{points.front().x, points.front().x};
  Range<double> up{start, start};
  bool are_whole = true;
  for (const ChartPoint& point : points) {
    across = {std::min(across.low, point.x), std::max(across.high, point.x)};
    up = {std::min({up.low, point.y.low, point.y.mean}), std::max({up.high, point.y.high, point.y.mean})};
    are_whole = are_whole && point.x == std::floor(point.x);
  }
  const Edges plot{56, 12, axes.width - 20, 180};
  const Scale x{across.low, across.high, plot.left, plot.right, are_whole ? 1.0 : 0.0};
  const Scale y{up.low, up.high, plot.bottom, plot.top};
  Svg svg{axes.width, plot.bottom + (axes.x_title.empty() ? 26 : 44), description};
  for (const double tick : y.ticks()) {
    svg.line({plot.left, y(tick), plot.right, y(tick)}, "#e3e3e3");
    svg.text(plot.left - 6, y(tick) + 4, tick_label(axes.y, tick), "end");
  }
  for (const double tick : x.ticks()) svg.text(x(tick), plot.bottom + 18, tick_label(axes.x, tick));
  if (!axes.x_title.empty()) svg.text((plot.left + plot.right) / 2, plot.bottom + 38, axes.x_title);
  std::vector<std::array<double, 2>> line;
  std::vector<std::array<double, 2>> band;
  for (const ChartPoint& point : points) {
    line.push_back({x(point.x), y(point.y.mean)});
    band.insert(band.begin(), {x(point.x), y(point.y.low)});
    band.push_back({x(point.x), y(point.y.high)});
  }
  svg.area(band, kSeriesColours[0]);
  svg.polyline(line, kSeriesColours[0]);
  for (const ChartPoint& point : points) {
    if (!point.tip.empty()) svg.dot(x(point.x), y(point.y.mean), kSeriesColours[0], point.tip);
  }
  return svg.finish();
}

}  // namespace spar
