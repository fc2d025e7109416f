#include "report/charts.hpp"
#include "report/svg.hpp"
#include "text/phrases.hpp"

namespace spar {

namespace {

// The lowest and the highest value that a bar can hold, in the unit of the samples.
Range<double> values_in(const Spread& spread, std::size_t bar) {
  const auto width = static_cast<double>(spread.bar_width);
  const double low = static_cast<double>(spread.first_bar) + width * static_cast<double>(bar);
  return {low, low + width - static_cast<double>(spread.bar_step)};
}

std::string bar_label(const AnyMetric& metric, Range<double> values, double unit) {
  const auto spelt = [&](double value) {
    return is_time(metric) ? figure(metric, value) : fmt::format("{:.12g}", value / unit);
  };
  return values.low == values.high ? "at " + spelt(values.low)
                                   : "from " + spelt(values.low) + " to " + spelt(values.high);
}

}  // namespace

std::string histogram(const Results& results, const std::vector<std::size_t>& points, const AnyMetric& metric) {
  const auto unit_at = [&](std::size_t point) {
    return static_cast<double>(results.summaries[point].totals.scale_of(metric));
  };
  const auto share = [](const Spread& spread, const Bin& bar) {
    return static_cast<double>(bar.count) / static_cast<double>(spread.moments.count);
  };
  Range<double> extent{1e300, 0};
  double tallest = 0;
  for (const std::size_t point : points) {
    const Spread& spread = results.summaries[point].spread(metric);
    if (spread.bars.empty()) continue;
    const double unit = unit_at(point);
    extent = {std::min(extent.low, values_in(spread, 0).low / unit),
              std::max(extent.high, values_in(spread, spread.bars.size() - 1).high / unit)};
    for (const Bin& bar : spread.bars) tallest = std::max(tallest, share(spread, bar));
  }
  if (tallest == 0) return "";

  const Edges plot{50, 12, 515, 190};
  const Scale x{extent.low, extent.high, plot.left + 20, plot.right - 20, 1 / unit_at(points.front())};
  const Scale y{0, tallest, plot.bottom, plot.top};
  Svg svg{530, 215, fmt::format("Histogram of {}", name_of(metric))};
  for (const double tick : y.ticks()) {
    svg.line({plot.left, y(tick), plot.right, y(tick)}, "#e3e3e3");
    svg.text(plot.left - 6, y(tick) + 4, tick_label(Metric::win_rate, tick), "end");
  }
  for (const double tick : x.ticks()) {
    svg.line({x(tick), plot.bottom, x(tick), plot.bottom + 5}, "#888888");
    svg.text(x(tick), plot.bottom + 18, tick_label(metric, tick));
  }
  for (std::size_t side = 0; side < points.size(); ++side) {
    const Spread& spread = results.summaries[points[side]].spread(metric);
    const double unit = unit_at(points[side]);
    for (std::size_t index = 0; index < spread.bars.size(); ++index) {
      const Bin& bar = spread.bars[index];
      if (bar.count == 0) continue;
      const Range<double> values = values_in(spread, index);
      const double centre = x((values.low + values.high) / 2 / unit);
      const double half = std::clamp((x(static_cast<double>(spread.bar_width) / unit) - x(0)) * 0.45, 1.5, 18.0);
      svg.rect({centre - half, std::min(y(share(spread, bar)), plot.bottom - 1), centre + half, plot.bottom},
               std::string{kSeriesColours[side]} + (points.size() > 1 ? "99" : ""),
               fmt::format("{} {}, such as:\n{}", counted(bar.count, "fight"), bar_label(metric, values, unit),
                           results.study().points[points[side]].replay(bar.first.fight)));
    }
  }
  return svg.finish();
}

std::string ability_chart(const Totals& totals) {
  std::vector<AbilityTotals> rows = totals.abilities;
  std::erase_if(rows, [](const AbilityTotals& row) { return row.is_blank(); });
  double most = 0;
  for (const AbilityTotals& row : rows)
    most = std::max(most, totals.per_fight(row.damage) + totals.per_fight(row.overkill));
  if (most <= 0) return "";

  Svg svg{530, 26.0 * static_cast<double>(rows.size()) + 8, "Damage per fight, by ability"};
  const auto x = [&](double damage) { return 150 + damage / most * 310; };
  for (double top = 6; const AbilityTotals& row : rows) {
    const std::string colour = kSeriesColours[row.is_players ? 0 : 1];
    const double dealt = totals.per_fight(row.damage);
    const double attempted = dealt + totals.per_fight(row.overkill);
    svg.text(144, top + 14, row.name, "end", 20);
    svg.rect({x(0), top, x(dealt), top + 20}, colour, row.is_players ? "Dealt by the player" : "Dealt by NPCs");
    svg.rect({x(dealt), top, x(attempted), top + 20}, colour + "55", "Overkill");
    svg.text(x(attempted) + 6, top + 14, fmt::format("{:.1f}", dealt), "start");
    top += 26;
  }
  return svg.finish();
}

}  // namespace spar
