#include <cmath>

#include "report/charts.hpp"
#include "report/svg.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// Three digits, which is what a cell has room for.
std::string cell_label(const AnyMetric& metric, double value) {
  const auto brief = [](double number) {
    return number >= 100 ? fmt::format("{:.0f}", number) : fmt::format("{:.1f}", number);
  };
  if (metric == Metric::win_rate) return brief(value * 100) + "%";
  return is_time(metric) ? brief(value / 1000) + "s" : brief(value);
}

std::size_t moved_along(const Study& study, std::size_t point, std::size_t axis, std::size_t place) {
  return point - study.place_on(axis, point) * study.stride_of(axis) + place * study.stride_of(axis);
}

std::string point_tip(const Results& results, std::size_t point, const AnyMetric& metric) {
  const Summary& summary = results.summaries[point];
  const Point& where = results.study().points[point];
  return fmt::format("{}: {}\n{}", printable(where.label), brief_estimate(metric, summary.estimate(metric)),
                     where.replay(summary.examples.median));
}

// Empty unless all the labels are rising numbers of one unit.
std::vector<double> rising_numbers(const AxisLabels& axis) {
  std::vector<double> positions;
  try {
    for (const std::string& label : axis.labels) {
      const Decimal number = parse_decimal(label);
      const auto value = static_cast<double>(number.millionths);
      if (number.unit == parse_decimal(axis.labels.front()).unit && (positions.empty() || value > positions.back()))
        positions.push_back(value);
    }
  } catch (const BadValue&) {
    positions.clear();
  }
  return positions.size() == axis.labels.size() ? positions : std::vector<double>{};
}

// From 0 to 1: in proportion if the labels are rising numbers, and otherwise evenly.
std::vector<double> positions_of(const AxisLabels& axis) {
  std::vector<double> positions = axis.is_ordered ? rising_numbers(axis) : std::vector<double>{};
  if (positions.empty()) {
    positions.resize(axis.labels.size());
    for (double place = 0; double& position : positions) position = place++;
  }
  const double first = positions.front();
  const double span = positions.back() - first;
  for (double& position : positions) position = span > 0 ? (position - first) / span : 0.5;
  return positions;
}

constexpr int kMostColumnLetters = 14;
constexpr double kRowHeight = 18;

double column_width(const AxisLabels& axis) {
  std::size_t longest = 0;
  for (const std::string& label : axis.labels) longest = std::max(longest, label.size());
  return 7.0 * static_cast<double>(std::min<std::size_t>(longest, kMostColumnLetters)) + 8;
}

// A number that is left out can be told from its neighbours, and a name cannot.
bool has_names(const AxisLabels& axis) { return !axis.is_ordered || rising_numbers(axis).empty(); }

bool needs_rows(const AxisLabels& axis) {
  constexpr double kRoom = 390;
  return has_names(axis) && column_width(axis) * static_cast<double>(axis.labels.size() - 1) > kRoom;
}

std::string with_count(const AxisLabels& axis, std::size_t shown, std::string_view how) {
  return shown == axis.labels.size() ? axis.name
                                     : fmt::format("{} ({} of {} {})", axis.name, shown, axis.labels.size(), how);
}

// Leaves out the labels that there is no room for.
void label_columns(Svg& svg, const AxisLabels& axis, const std::vector<double>& centres, const Edges& plot) {
  const double width = column_width(axis);
  double free_from = -width;
  std::size_t labelled = 0;
  for (std::size_t place = 0; place < centres.size(); ++place) {
    if (centres[place] < free_from) continue;
    svg.text(centres[place], plot.bottom + 18, axis.labels[place], "middle", kMostColumnLetters);
    free_from = centres[place] + width - 0.01;
    ++labelled;
  }
  svg.text((plot.left + plot.right) / 2, plot.bottom + 38,
           has_names(axis) ? with_count(axis, labelled, "labelled") : axis.name);
}

Edges heat_map_edges(const AxisLabels& rows) {
  if (!has_names(rows)) return {84, 24, 520, 270};
  return {std::max(84.0, column_width(rows) + 24), 24, 520,
          std::max(270.0, 24 + kRowHeight * static_cast<double>(rows.labels.size()))};
}

// From the bottom up: every name, or as many numbers as there is room for.
void label_rows(Svg& svg, const AxisLabels& axis, const Edges& plot) {
  const std::size_t count = axis.labels.size();
  const bool is_named = has_names(axis);
  const double height = (plot.bottom - plot.top) / static_cast<double>(count);
  for (std::size_t row = 0; row < count; row += is_named ? 1 : count / 17 + 1) {
    svg.text(plot.left - 6, plot.bottom - height * (static_cast<double>(row) + 0.5) + 4, axis.labels[row], "end",
             is_named ? 17 : 10);
  }
}

constexpr std::size_t kMostCurves = 6;

struct Curve {
  std::string label;
  std::vector<std::size_t> points;
};

std::vector<Curve> curves_along(const Study& study, std::size_t axis, std::optional<std::size_t> series_axis) {
  const std::size_t available = series_axis ? study.axes[*series_axis].labels.size() : 1;
  const std::size_t count = std::min(available, kMostCurves);
  std::vector<Curve> curves(count);
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t series = count > 1 ? index * (available - 1) / (count - 1) : 0;
    const std::size_t start =
        series_axis ? moved_along(study, study.middle_point(), *series_axis, series) : study.middle_point();
    if (series_axis) curves[index].label = study.axes[*series_axis].labels[series];
    for (std::size_t place = 0; place < study.axes[axis].labels.size(); ++place)
      curves[index].points.push_back(moved_along(study, start, axis, place));
  }
  return curves;
}

// The lowest `low` and the highest `high` of any point.
Range<double> extent_of(const Results& results, const AnyMetric& metric, const std::vector<std::size_t>& points,
                        double Estimate::* low, double Estimate::* high) {
  std::optional<Range<double>> extent;
  for (const std::size_t point : points) {
    const std::optional<Estimate> estimate = results.summaries[point].estimate(metric);
    if (!estimate) continue;
    const Range<double> before = extent.value_or(Range<double>{(*estimate).*low, (*estimate).*high});
    extent = {std::min(before.low, (*estimate).*low), std::max(before.high, (*estimate).*high)};
  }
  return extent.value_or(Range<double>{});
}

// From pale yellow through teal to deep blue, so that it also reads in grey.
std::string heat_colour(double share) {
  constexpr std::array<std::array<double, 3>, 3> kStops{{{255, 250, 205}, {70, 180, 190}, {15, 40, 110}}};
  const std::size_t stop = share < 0.5 ? 0 : 1;
  const double part = share * 2 - static_cast<double>(stop);
  std::string hex = "#";
  for (std::size_t channel = 0; channel < 3; ++channel)
    hex += fmt::format("{:02x}", std::lround(kStops[stop][channel] * (1 - part) + kStops[stop + 1][channel] * part));
  return hex;
}

Range<double> extent_of(const Results& results, const AnyMetric& metric, const std::vector<Curve>& curves) {
  std::vector<std::size_t> shown;
  for (const Curve& curve : curves) shown.insert(shown.end(), curve.points.begin(), curve.points.end());
  return metric == Metric::win_rate ? Range<double>{0, 1}
                                    : extent_of(results, metric, shown, &Estimate::low, &Estimate::high);
}

void add_legend(Svg& svg, const AxisLabels& axis, const std::vector<Curve>& curves) {
  constexpr double kLeft = 60;
  svg.text(kLeft, 12, with_count(axis, curves.size(), "drawn"), "start");
  for (std::size_t series = 0; series < curves.size(); ++series) {
    const double left = kLeft + 76.0 * static_cast<double>(series);
    svg.rect({left, 21, left + 10, 31}, kSeriesColours[series]);
    svg.text(left + 14, 30, curves[series].label, "start", 8);
  }
}

// A row for each value of the axis, so that every one has its label.
std::string row_chart(const Results& results, const AnyMetric& metric, std::size_t axis,
                      std::optional<std::size_t> series_axis) {
  const Study& study = results.study();
  const std::vector<std::string>& labels = study.axes[axis].labels;
  const std::vector<Curve> curves = curves_along(study, axis, series_axis);
  const double height = std::max(kRowHeight, 6.0 * static_cast<double>(curves.size() + 1));
  const double top = series_axis ? 44 : 8;
  const Edges plot{150, top, 505, top + height * static_cast<double>(labels.size())};
  Svg svg{530, plot.bottom + 26, fmt::format("{} against {}", name_of(metric), printable(study.axes[axis].name))};
  const Range<double> extent = extent_of(results, metric, curves);
  const Scale x{extent.low, extent.high, plot.left, plot.right};
  for (const double tick : x.ticks()) {
    svg.line({x(tick), plot.top, x(tick), plot.bottom}, "#e3e3e3");
    svg.text(x(tick), plot.bottom + 18, tick_label(metric, tick));
  }
  if (series_axis) add_legend(svg, study.axes[*series_axis], curves);
  for (std::size_t place = 0; place < labels.size(); ++place) {
    const double row_top = plot.top + height * static_cast<double>(place);
    svg.line({plot.left, row_top, plot.right, row_top}, "#f0f0f0");
    svg.text(plot.left - 8, row_top + height / 2 + 4, labels[place], "end", 20);
    for (std::size_t series = 0; series < curves.size(); ++series) {
      const std::size_t point = curves[series].points[place];
      const std::optional<Estimate> estimate = results.summaries[point].estimate(metric);
      if (!estimate) continue;
      const double y = row_top + height * static_cast<double>(series + 1) / static_cast<double>(curves.size() + 1);
      svg.line({x(estimate->low), y, x(estimate->high), y}, kSeriesColours[series]);
      svg.link(point_anchor(point),
               [&] { svg.dot(x(estimate->mean), y, kSeriesColours[series], point_tip(results, point, metric)); });
    }
  }
  return svg.finish();
}

}  // namespace

std::string curve_chart(const Results& results, const AnyMetric& metric, std::size_t axis,
                        std::optional<std::size_t> series_axis) {
  const Study& study = results.study();
  if (series_axis && has_names(study.axes[*series_axis]) &&
      study.axes[*series_axis].labels.size() >
          std::max(kMostCurves, needs_rows(study.axes[axis]) ? study.axes[axis].labels.size() : 0))
    return row_chart(results, metric, *series_axis, axis);
  if (needs_rows(study.axes[axis])) return row_chart(results, metric, axis, series_axis);

  const std::vector<Curve> curves = curves_along(study, axis, series_axis);
  const Edges plot{60, series_axis ? 44.0 : 16.0, 510, 270};
  Svg svg{530, 320, fmt::format("{} against {}", name_of(metric), printable(study.axes[axis].name))};
  const Range<double> extent = extent_of(results, metric, curves);
  const Scale y{extent.low, extent.high, plot.bottom, plot.top};
  for (const double tick : y.ticks()) {
    svg.line({plot.left, y(tick), plot.right, y(tick)}, "#e3e3e3");
    svg.text(plot.left - 6, y(tick) + 4, tick_label(metric, tick), "end");
  }
  std::vector<double> x = positions_of(study.axes[axis]);
  for (double& position : x) position = plot.left + 30 + position * (plot.right - plot.left - 60);
  label_columns(svg, study.axes[axis], x, plot);
  if (series_axis) add_legend(svg, study.axes[*series_axis], curves);

  for (std::size_t series = 0; series < curves.size(); ++series) {
    const char* const colour = kSeriesColours[series];
    std::vector<std::array<double, 2>> line;
    std::vector<std::array<double, 2>> band;
    for (std::size_t place = 0; place < x.size(); ++place) {
      const std::size_t point = curves[series].points[place];
      const std::optional<Estimate> estimate = results.summaries[point].estimate(metric);
      if (!estimate) continue;
      line.push_back({x[place], y(estimate->mean)});
      band.insert(band.begin(), {x[place], y(estimate->low)});
      band.push_back({x[place], y(estimate->high)});
      svg.line({x[place], y(estimate->low), x[place], y(estimate->high)}, colour);
      svg.link(point_anchor(point),
               [&] { svg.dot(x[place], y(estimate->mean), colour, point_tip(results, point, metric)); });
    }
    if (study.axes[axis].is_ordered) {
      svg.area(band, colour);
      svg.polyline(line, colour);
    }
  }
  return svg.finish();
}

std::string heat_map(const Results& results, const AnyMetric& metric) {
  const Study& study = results.study();
  // Rows can grow to hold every name, and columns cannot.
  const std::size_t up = needs_rows(study.axes[0]) && !needs_rows(study.axes[1]) ? 0 : 1;
  const std::size_t across = 1 - up;
  const std::size_t columns = study.axes[across].labels.size();
  const std::size_t rows = study.axes[up].labels.size();
  const Edges plot = heat_map_edges(study.axes[up]);
  const double width = (plot.right - plot.left) / static_cast<double>(columns);
  const double height = (plot.bottom - plot.top) / static_cast<double>(rows);
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < rows * columns; ++cell) {
    cells.push_back(
        moved_along(study, moved_along(study, study.middle_point(), across, cell % columns), up, cell / columns));
  }
  const Range<double> extent = extent_of(results, metric, cells, &Estimate::mean, &Estimate::mean);

  Svg svg{530, plot.bottom + 50, fmt::format("Heat map of {}", name_of(metric))};
  svg.text(4, 14, study.axes[up].name, "start", 36);
  svg.text(385, 14, figure(metric, extent.low), "end");
  for (int shade = 0; shade < 10; ++shade)
    svg.rect({390.0 + shade * 7, 4, 397.0 + shade * 7, 15}, heat_colour(shade / 9.0));
  svg.text(465, 14, figure(metric, extent.high), "start");
  std::vector<double> centres;
  for (const std::size_t point : cells) {
    const std::size_t row = study.place_on(up, point);
    const double left = plot.left + width * static_cast<double>(study.place_on(across, point));
    const double bottom = plot.bottom - height * static_cast<double>(row);
    const double baseline = bottom - height / 2 + 4;
    const std::optional<Estimate> estimate = results.summaries[point].estimate(metric);
    const double share =
        estimate && extent.high > extent.low ? (estimate->mean - extent.low) / (extent.high - extent.low) : 0;
    svg.link(point_anchor(point), [&] {
      svg.rect({left, bottom - height, left + width, bottom}, estimate ? heat_colour(share) : "#eeeeee",
               point_tip(results, point, metric));
    });
    if (estimate && width >= 46 && height >= 14)
      svg.text(left + width / 2, baseline, cell_label(metric, estimate->mean), "middle", 9,
               share > 0.6 ? "#ffffff" : "#111111");
    if (row == 0) centres.push_back(left + width / 2);
  }
  label_rows(svg, study.axes[up], plot);
  label_columns(svg, study.axes[across], centres, plot);
  return svg.finish();
}

}  // namespace spar
