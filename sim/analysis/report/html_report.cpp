// The page of a batch, a sweep or a comparison.
#include "balance/findings.hpp"
#include "report/answers.hpp"
#include "report/caveats.hpp"
#include "report/charts.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/source_report.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

// A fight that is typical of the metric.
std::int64_t typical_fight(const Summary& summary, const AnyMetric& metric) {
  const Spread& spread = summary.spread(metric);
  return metric == Metric::win_rate || spread.moments.count == 0 ? summary.examples.median
                                                                 : spread.at(Landmark::p50).fight;
}

const char* fights_counted_by(const AnyMetric& metric) {
  if (is_of_wins(metric)) return "wins";
  return is_of_losses(metric) ? "losses" : "fights";
}

std::string histograms(const Results& results, const std::vector<std::size_t>& points) {
  std::string figures;
  for (const Metric metric : {Metric::time_to_kill, Metric::hp_left, Metric::dps, Metric::time_to_lose}) {
    figures += captioned(fmt::format("{}: share of {}{}", name_of(metric), fights_counted_by(metric),
                                     points.size() > 1 ? " (A blue, B orange)" : ""),
                         histogram(results, points, metric));
  }
  return chart_grid(figures);
}

std::string point_details(const Results& results, std::size_t index, const Scenario& scenario) {
  const Summary& summary = results.summaries[index];
  const Point& point = results.study().points[index];
  const TableRows metrics = metric_table(summary);
  const std::size_t first_landmark = metrics.front().size() - kNames<Landmark>.size();
  std::string html = losses_html(summary.totals, point) + fight_bands(scenario, summary.totals);
  html += html_table(metrics, [&](std::size_t row, std::size_t column) {
    const AnyMetric metric = metric_called(metrics[row + 1][0]);
    return point.replay(column < first_landmark ? typical_fight(summary, metric)
                                                : summary.spread(metric).landmarks[column - first_landmark].fight);
  });
  if (results.study().kind != StudyKind::compare) html += histograms(results, {index});
  const std::string median = point.replay(summary.examples.median);
  const auto replay_median = [&](std::size_t /*row*/, std::size_t /*column*/) { return std::string{median}; };
  html += chart_grid(captioned("Damage per fight; the pale part is overkill", ability_chart(summary.totals)) +
                     captioned("Damage per fight, by source", source_chart(summary.totals)));
  html += html_table(ability_table(summary.totals), replay_median) +
          html_table(dealt_table(summary.totals, Rows::always)) + html_table(taken_table(summary.totals, Rows::always));
  for (const std::string& remark : policy_remarks(summary.totals)) html += hint(remark);
  html += captioned("The median fight: health, windups (bars) and hits (dots)",
                    fight_timeline(scenario, summary.examples.median));
  for (const auto& [name, fight] : {std::pair{"Best", summary.examples.best},
                                    {"Median", summary.examples.median},
                                    {"Worst", summary.examples.worst}}) {
    html += fmt::format("<p>{}: {}</p>\n", name, tag("code", point.replay(fight)));
  }
  return html;
}

std::string comparison_body(const Results& results) {
  const Study& study = results.study();
  const std::vector<AnyMetric> metrics = results.metrics();
  std::string html = html_table(difference_table(results), [&](std::size_t row, std::size_t column) {
    return column > 2 ? ""
                      : study.points[column - 1].replay(typical_fight(results.summaries[column - 1], metrics[row]));
  });
  html += histograms(results, {0, 1});
  for (std::size_t side = 0; side < 2; ++side) {
    html += tag("h2", (side == 0 ? "A: " : "B: ") + printable(study.points[side].label)) +
            point_details(results, side, study.featured[side]);
  }
  return html;
}

std::string sweep_charts(const Results& results) {
  const std::size_t axes = results.study().axes.size();
  const std::vector<AnyMetric> measured = results.metrics();
  std::string figures;
  for (const AnyMetric& metric : results.main_metrics()) {
    const std::string name{name_of(metric)};
    if (std::ranges::none_of(measured, [&](const AnyMetric& each) { return name_of(each) == name; })) continue;
    figures += captioned(name + ", with its 95% interval",
                         curve_chart(results, metric, 0, axes > 1 ? std::optional<std::size_t>{1} : std::nullopt));
    if (axes > 1) figures += captioned(name, heat_map(results, metric));
    for (std::size_t axis = 2; axis < axes; ++axis)
      figures += captioned(name, curve_chart(results, metric, axis, std::nullopt));
  }
  return chart_grid(figures) + (axes > 2 ? hint("A path that a chart does not show is held at its middle value.") : "");
}

std::string sweep_body(const Results& results) {
  const Study& study = results.study();
  std::string html = sweep_charts(results);
  std::string found;
  for (const Finding& finding : findings_of(study, results.summaries)) found += tag("li", finding.text);
  if (!found.empty()) html += tag("h2", "Breakpoints, and values that change nothing") + "<ul>\n" + found + "</ul>\n";
  const TableRows rows = sweep_table(results);
  const auto replay_of = [&](std::size_t row, std::size_t column) {
    return column < study.axes.size()
               ? ""
               : study.points[row].replay(typical_fight(results.summaries[row], metric_called(rows[0][column])));
  };
  const std::size_t middle = study.middle_point();
  return html + tag("h2", "Every point") + html_table(rows, replay_of, true) +
         tag("h2", "The middle point: " + printable(study.points[middle].label)) +
         point_details(results, middle, study.featured.front());
}

}  // namespace

std::string html_body(const Results& results) {
  const Study& study = results.study();
  std::string body =
      hint("Click a number, or hover over a bar or a dot, for the command that replays a fight behind it.");
  switch (study.kind) {
    case StudyKind::batch: body += point_details(results, 0, study.featured.front()); break;
    case StudyKind::compare: body += comparison_body(results); break;
    case StudyKind::sweep: body += sweep_body(results); break;
  }
  return body;
}

std::string html_report(const Results& results, const std::vector<std::string>& lead) {
  return html_page(results.study().title, lead, warnings_html(warnings_of(results)) + html_body(results));
}

}  // namespace spar
