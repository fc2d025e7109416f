#include "report/bar_chart.hpp"

#include "report/charts.hpp"
#include "report/svg.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr double kBarRow = 20;
constexpr double kLetterWidth = 6.8;

double room_for(const std::vector<ChartRow>& rows, std::string ChartRow::* words, double most) {
  std::size_t longest = 0;
  for (const ChartRow& row : rows) longest = std::max(longest, display_width(row.*words));
  return std::min(kLetterWidth * static_cast<double>(longest) + 14, most);
}

int letters_in(double room) { return static_cast<int>((room - 13) / kLetterWidth); }

// A vague interval runs off the edge, instead of squeezing every bar.
Range<double> extent_of_bars(const std::vector<ChartRow>& rows) {
  Range<double> means{0, 0};
  Range<double> ends{0, 0};
  for (const ChartRow& row : rows) {
    for (const ChartBar& bar : row.bars) {
      means = {std::min(means.low, bar.value.mean), std::max(means.high, bar.value.mean)};
      ends = {std::min(ends.low, bar.value.low), std::max(ends.high, bar.value.high)};
    }
  }
  const double slack = (means.high - means.low) / 3;
  if (slack == 0) return ends;
  return {std::max(ends.low, means.low - slack), std::min(ends.high, means.high + slack)};
}

void draw_bars(Svg& svg, const ChartRow& row, const Scale& x, const Edges& lane) {
  const auto upward = std::ranges::count_if(row.bars, [](const ChartBar& bar) { return bar.value.mean > 0; });
  const auto downward = std::ranges::count_if(row.bars, [](const ChartBar& bar) { return bar.value.mean < 0; });
  const bool are_stacked = upward > 1 || downward > 1;
  const double height = (lane.bottom - lane.top) / (are_stacked ? static_cast<double>(row.bars.size()) : 1);
  for (double top = lane.top; const ChartBar& bar : row.bars) {
    const auto [left, right] = std::minmax({x(0), x(bar.value.mean)});
    svg.rect({left, top, std::max(right, left + 1), top + height}, bar.colour, bar.tip);
    const double middle = top + height / 2;
    if (bar.value.high > bar.value.low) {
      svg.line({std::max(x(bar.value.low), lane.left), middle, std::min(x(bar.value.high), lane.right), middle},
               "#222222");
    }
    top += are_stacked ? height : 0;
  }
}

}  // namespace

std::string bar_chart(const std::vector<ChartRow>& rows, const AnyMetric& metric, double width,
                      std::string_view description) {
  if (rows.empty()) return "";
  const double labels = room_for(rows, &ChartRow::label, width * 0.45);
  const double notes = room_for(rows, &ChartRow::note, width * 0.3);
  const Edges plot{labels + 10, 22, width - notes - 16, 22 + kBarRow * static_cast<double>(rows.size())};
  const Range<double> extent = extent_of_bars(rows);
  const Scale x{extent.low, extent.high, plot.left, plot.right};
  Svg svg{width, plot.bottom + 6, description};
  for (const double tick : x.ticks()) {
    svg.line({x(tick), plot.top, x(tick), plot.bottom}, "#e3e3e3");
    svg.text(x(tick), plot.top - 7, tick_label(metric, tick));
  }
  svg.line({x(0), plot.top, x(0), plot.bottom}, "#888888");
  for (double top = plot.top; const ChartRow& row : rows) {
    svg.text(labels, top + 14, row.label, "end", letters_in(labels));
    draw_bars(svg, row, x, {plot.left, top + 3, plot.right, top + kBarRow - 3});
    if (!row.note.empty()) svg.text(plot.right + 16, top + 14, row.note, "start", letters_in(notes));
    top += kBarRow;
  }
  return svg.finish();
}

}  // namespace spar
