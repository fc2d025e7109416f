#include <fmt/format.h>

#include "rank/rank_reports.hpp"
#include "report/bar_chart.hpp"
#include "report/figures.hpp"
#include "report/html.hpp"
#include "report/line_chart.hpp"
#include "report/svg.hpp"

namespace spar {
namespace {

constexpr const char* kUnsureColour = "#b8bec6";

const char* colour_of(bool is_significant, bool is_good) {
  return is_significant ? kSeriesColours[is_good ? 0 : 1] : kUnsureColour;
}

std::string ranking_chart(const Placings& placings, double width) {
  std::vector<ChartRow> rows;
  for (const RankedRow* const row : rows_to_show(placings)) {
    ChartRow& drawn = rows.emplace_back(ChartRow{printable(row->entry->name), {}, "no samples"});
    const std::optional<Estimate>& difference = row->gain.difference;
    if (!difference) continue;
    const bool is_good = placings.ranking.worth_of(*difference).mean > 0;
    drawn.bars = {{*difference, colour_of(row->is_significant, is_good), row->gain.replay}};
    drawn.note = brief_difference(placings.metric, difference);
  }
  return captioned(fmt::format("The change in {}; grey is too close to call", printable(placings.ranking.metric)),
                   bar_chart(rows, placings.metric, width, "The ranking"));
}

std::string tornado_chart(const Placings& placings) {
  std::vector<ChartRow> rows;
  for (const RankedRow* const row : rows_to_show(placings)) {
    const RankEntry& entry = *row->entry;
    const bool is_formula = entry.down.starts_with('(') || entry.up.starts_with('(');
    std::string note = is_formula ? "a formula" : printable(entry.written);
    if (!row->breakpoint.empty()) note += ", at a breakpoint";
    ChartRow& drawn = rows.emplace_back(ChartRow{printable(entry.name), {}, note});
    for (std::size_t way = 0; const Gain* const gain : {&row->up, &row->down}) {
      const char* const colour = kSeriesColours[way++];
      if (gain->difference) drawn.bars.push_back({*gain->difference, colour, gain->replay});
    }
  }
  return captioned(fmt::format("The change in {} with each number a tenth up (blue) and a tenth down (orange)",
                               printable(placings.ranking.metric)),
                   bar_chart(rows, placings.metric, kWideChart, "Tornado chart"));
}

std::string pair_chart(const Placings& placings) {
  constexpr std::size_t kMostDrawn = 20;
  std::vector<ChartRow> rows;
  for (const RankedPair* const pair : pairs_to_show(placings)) {
    const std::optional<Estimate> synergy = pair->synergy.value();
    if (!synergy || rows.size() == kMostDrawn) continue;
    rows.push_back({placings.names_of(*pair),
                    {{*synergy, colour_of(pair->is_significant, placings.is_broken(*pair)), pair->replay}},
                    brief_difference(placings.metric, synergy)});
  }
  return captioned("Synergy: the gain of both, less the gain of each",
                   bar_chart(rows, placings.metric, kNarrowChart, "The pairs"));
}

std::string stack_charts(const Placings& placings) {
  std::string figures;
  for (const RankedRow& row : placings.rows) {
    std::vector<ChartPoint> line;
    if (placings.baseline.value) line.push_back({0, *placings.baseline.value, placings.baseline.replay});
    for (const auto& [stacks, gain] : row.curve) {
      if (gain.value) line.push_back({static_cast<double>(stacks), *gain.value, gain.replay});
    }
    const std::string title = printable(row.entry->name + ": " + placings.ranking.metric);
    if (row.curve.empty()) continue;
    figures += captioned(
        title,
        line_chart(line, {.y = placings.metric, .x_title = "more stacks", .from_zero = false, .width = 350}, title));
  }
  return figures.empty() ? "" : chart_grid(figures, Columns::three);
}

}  // namespace

std::string ranking_html(const Placings& placings) {
  const std::string pairs = pair_chart(placings);
  const std::string ranking = placings.ranking.kind == RankKind::numbers
                                  ? tornado_chart(placings)
                                  : ranking_chart(placings, pairs.empty() ? kWideChart : kNarrowChart);
  std::string html = chart_grid(ranking + pairs) + stack_charts(placings);
  html += hint(
      "A black line is the 95% interval. Hover over a bar, or click a number, for the command that replays a "
      "fight behind it.");
  for (const std::string& remark : ranking_remarks(placings)) html += tag("p", remark);
  const std::size_t difference_column = placings.ranking.kind == RankKind::numbers ? 4 : 2;
  const std::vector<const RankedRow*> shown = rows_to_show(placings);
  html += html_table(ranking_table(placings), [&](std::size_t row, std::size_t column) {
    return column == difference_column ? shown[row]->gain.replay : "";
  });
  const std::vector<const RankedPair*> listed = pairs_to_show(placings);
  html += html_table(pair_table(placings, listed.size()),
                     [&](std::size_t row, std::size_t column) { return column == 2 ? listed[row]->replay : ""; });
  return html + html_table(stack_table(placings));
}

}  // namespace spar
