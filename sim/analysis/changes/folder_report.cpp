#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "changes/folder_comparison.hpp"
#include "report/bar_chart.hpp"
#include "report/figures.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/svg.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Those by which a scenario is said to change. The counts of hits only say why.
bool is_telling(const MetricChange& change) {
  const AnyMetric metric = metric_called(change.metric);
  const bool is_an_aside = metric == Metric::dps || metric == Metric::hits_to_kill || metric == Metric::hits_to_lose;
  return !is_an_aside && !change.is_of_other_fights && change.difference.is_known;
}

// The win rate's is in wholes, and another metric's is a share of the larger side.
double scale_of_change(const MetricChange& change) {
  if (change.metric == name_of(Metric::win_rate)) return 1;
  return std::max({std::abs(change.a.mean.value()), std::abs(change.b.mean.value()), 1e-9});
}

struct ChangedScenario {
  const ScenarioChange* scenario = nullptr;
  std::vector<const MetricChange*> real;  // Beyond what chance would do somewhere in the folder. The win rate is first.

  [[nodiscard]] std::pair<bool, double> order() const {
    if (real.empty()) return {true, scenario->plays_alike ? 2 : 1};
    return {real.front()->metric != name_of(Metric::win_rate),
            -std::abs(real.front()->difference.mean.value()) / scale_of_change(*real.front())};
  }
};

std::string markdown_text(std::string_view text) {
  std::string escaped;
  const std::string plain = printable(text);
  const auto is_letter = [&](std::size_t at) {
    return at < plain.size() && std::isalnum(static_cast<unsigned char>(plain[at])) != 0;
  };
  for (std::size_t at = 0; at < plain.size(); ++at) {
    const bool is_within_a_word = plain[at] == '_' && at > 0 && is_letter(at - 1) && is_letter(at + 1);
    if (std::string_view{"\\`*_[]<>|&~$#@!"}.find(plain[at]) != std::string_view::npos && !is_within_a_word)
      escaped += '\\';
    escaped += plain[at];
  }
  return escaped;
}

std::string markdown_table(const TableRows& rows) {
  std::string text;
  for (const std::vector<std::string>& row : rows) {
    for (const std::string& cell : row) text += "| " + markdown_text(cell) + " ";
    text += "|\n";
    if (&row == rows.data()) text += "|---|---|--:|--:|--:|--:|\n";
  }
  return text;
}

class FolderReport {
 public:
  explicit FolderReport(const FolderComparison& comparison) : comparison_(comparison) {
    std::int64_t comparisons = 0;
    for (const ScenarioChange& scenario : comparison.scenarios)
      comparisons += scenario.plays_alike ? 0 : std::ranges::count_if(scenario.metrics, is_telling);
    const double widening = quantile_for(comparisons) / quantile_for(1);
    for (const ScenarioChange& scenario : comparison.scenarios) {
      ChangedScenario& row = rows_.emplace_back(ChangedScenario{&scenario});
      for (const MetricChange& change : scenario.metrics) {
        const Estimate known = change.difference.value().value_or(Estimate{});
        const Estimate wide{known.mean, known.mean - (known.mean - known.low) * widening,
                            known.mean + (known.high - known.mean) * widening, known.has_interval};
        if (is_telling(change) && !scenario.plays_alike && is_clear(wide)) row.real.push_back(&change);
      }
      changed_ += row.real.empty() ? 0 : 1;
    }
    std::ranges::stable_sort(rows_, {}, &ChangedScenario::order);
  }

  [[nodiscard]] Reports reports() const {
    Reports reports{.title = "What changes: " + comparison_.folder,
                    .lead = {verdict(), "A: " + printable(comparison_.a), "B: " + printable(comparison_.b)},
                    .warnings = warnings(),
                    .blocks = {render_table(table(), "llr"), remarks().empty() ? "" : joined(remarks(), "\n") + "\n"},
                    .json = json(),
                    .csv = csv(),
                    .html = [body = html()] { return body; },
                    .markdown = markdown()};
    if (changed_ > 0)
      reports.blocks.push_back("To replay the first one's median fight:\n  " + rows_[0].scenario->replay + "\n");
    return reports;
  }

 private:
  [[nodiscard]] std::span<const ChangedScenario> changed() const {
    return std::span{rows_}.first(static_cast<std::size_t>(changed_));
  }

  [[nodiscard]] std::string verdict() const {
    std::string line = fmt::format("{} of {} {}", changed_ == 0 ? "None" : with_commas(changed_),
                                   counted(std::ssize(rows_), "scenario"), changed_ > 1 ? "change" : "changes");
    if (!comparison_.added.empty()) line += fmt::format("; {} added", comparison_.added.size());
    if (!comparison_.removed.empty()) line += fmt::format("; {} removed", comparison_.removed.size());
    if (!comparison_.left_out.empty()) line += fmt::format("; {} left out", comparison_.left_out.size());
    return line + ".";
  }

  // The table leaves out what `survivors` would warn of.
  [[nodiscard]] WarningList warnings() const {
    WarningList all;
    for (const std::string& reason : comparison_.left_out)
      all.push_back({WarningCode::left_out, "Left out " + printable(reason) + "."});
    for (const ChangedScenario& row : changed()) {
      for (const StoredWarning& warning : row.scenario->warnings) {
        if (warning.code != WarningCode::survivors)
          all.push_back({warning.code, printable(row.scenario->file) + ": " + warning.text});
      }
    }
    return all;
  }

  [[nodiscard]] TableRows table() const {
    TableRows rows{{"scenario", "metric", "A", "B", "B - A", "95% interval"}};
    for (const ChangedScenario& row : changed()) {
      for (const MetricChange* const change : row.real) {
        const AnyMetric metric = metric_called(change->metric);
        rows.push_back({change == row.real.front() ? printable(row.scenario->file) : "", printable(change->metric),
                        figure(metric, change->a.mean.value()), figure(metric, change->b.mean.value()),
                        difference_figure(metric, change->difference.mean.value()),
                        difference_interval(metric, change->difference.value().value_or(Estimate{}))});
      }
    }
    return rows.size() > 1 ? rows : TableRows{};
  }

  [[nodiscard]] std::vector<std::string> remarks() const {
    constexpr std::size_t kMostNamed = 20;
    std::vector<std::string> unclear;
    std::int64_t same = 0;
    for (const ChangedScenario& row : rows_) {
      if (row.real.empty() && !row.scenario->plays_alike) unclear.push_back(row.scenario->file);
      same += row.scenario->plays_alike ? 1 : 0;
    }
    std::vector<std::string> lines;
    if (!comparison_.added.empty()) lines.push_back("Added: " + some_of(comparison_.added, kMostNamed) + ".");
    if (!comparison_.removed.empty()) lines.push_back("Removed: " + some_of(comparison_.removed, kMostNamed) + ".");
    if (!unclear.empty())
      lines.push_back("Some fights differ, but too little to call: " + some_of(unclear, kMostNamed) + ".");
    if (same > 0) lines.push_back("Every fight goes the same way in " + counted(same, "scenario") + ".");
    return lines;
  }

  [[nodiscard]] Json json() const {
    Json json{{"scenarios", Json::array()}, {"added", comparison_.added}, {"removed", comparison_.removed}};
    for (const ChangedScenario& row : rows_) {
      const ScenarioChange& scenario = *row.scenario;
      Json& each = json["scenarios"].emplace_back(Json{{"file", scenario.file}, {"changed", !row.real.empty()}});
      for (const MetricChange& change : scenario.metrics) {
        each["difference"][change.metric] = estimate_json(change.difference.value());
        each["a"][change.metric] = estimate_json(change.a.value());
        each["b"][change.metric] = estimate_json(change.b.value());
      }
      each["fights"] = scenario.fights;
      each["replay"] = scenario.replay;
      each["replay_a"] = scenario.replay_of_base.empty() ? Json{} : Json(scenario.replay_of_base);
      WarningList own;
      for (const StoredWarning& warning : scenario.warnings) own.push_back({warning.code, warning.text});
      each["warnings"] = warnings_json(own);
    }
    return json;
  }

  [[nodiscard]] std::string csv() const {
    std::string csv = "file,status,metric,fights,a,b,difference,ci95_low,ci95_high,real,replay\n";
    const auto mean_of = [](const StoredEstimate& side) {
      return side.is_known ? fmt::format("{:.10g}", side.mean.value()) : "";
    };
    for (const ChangedScenario& row : rows_) {
      for (const MetricChange& change : row.scenario->metrics) {
        csv += fmt::format("{},{},{},{},{},{},{},{},{}\n", csv_cell(row.scenario->file),
                           row.real.empty() ? "unchanged" : "changed", csv_cell(change.metric), row.scenario->fights,
                           mean_of(change.a), mean_of(change.b), csv_cells(change.difference.value()),
                           std::ranges::count(row.real, &change) > 0, csv_cell(row.scenario->replay));
      }
    }
    for (const std::string& file : comparison_.added) csv += csv_cell(file) + ",added,,,,,,,,,\n";
    for (const std::string& file : comparison_.removed) csv += csv_cell(file) + ",removed,,,,,,,,,\n";
    return csv;
  }

  // A comment on a pull request is limited to 65,536 characters.
  [[nodiscard]] std::string markdown() const {
    constexpr std::size_t kMostRows = 150;
    constexpr std::size_t kMostNotes = 20;
    std::string text = fmt::format("### Balance: {}\n\nA: {}. B: {}.\n", markdown_text(verdict()),
                                   markdown_text(comparison_.a), markdown_text(comparison_.b));
    TableRows rows = table();
    const std::size_t left_out = rows.size() - std::min(rows.size(), kMostRows);
    rows.resize(rows.size() - left_out);
    if (!rows.empty()) text += "\n" + markdown_table(rows);
    std::vector<std::string> notes = remarks();
    if (left_out > 0)
      notes.insert(notes.begin(), counted(static_cast<std::int64_t>(left_out), "more row") + " did not fit.");
    for (const Warning& warning : warnings()) notes.push_back(warning.line());
    notes.resize(std::min(notes.size(), kMostNotes));
    if (!notes.empty()) text += "\n";
    for (const std::string& note : notes) text += "- " + markdown_text(note) + "\n";
    if (changed_ == 0) return text;
    text += "\n<details><summary>Fights to replay</summary>\n\n";
    for (const ChangedScenario& row : changed().first(std::min(changed().size(), kMostNotes)))
      text += "    " + row.scenario->replay + "\n";
    return text + "\n</details>\n";
  }

  [[nodiscard]] std::string html() const {
    std::array<std::vector<ChartRow>, 2> charts;
    std::vector<std::string> replays;
    for (const ChangedScenario& row : changed()) {
      replays.insert(replays.end(), row.real.size(), row.scenario->replay);
      const MetricChange& change = *row.real.front();
      const AnyMetric metric = metric_called(change.metric);
      const Estimate known = change.difference.value().value_or(Estimate{});
      const double scale = scale_of_change(change);
      const fs::path below = fs::path{row.scenario->file}.lexically_relative(comparison_.folder);
      charts[metric == Metric::win_rate ? 0 : 1].push_back(
          {printable(below.empty() || below == "." ? row.scenario->file : below.string()),
           {{{known.mean / scale, known.low / scale, known.high / scale},
             kSeriesColours[known.mean > 0 ? 0 : 1],
             row.scenario->replay}},
           fmt::format("{} {} → {}", printable(change.metric), figure(metric, change.a.mean.value()),
                       figure(metric, change.b.mean.value()))});
    }
    std::string html;
    for (std::size_t chart = 0;
         const char* const title :
         {"The change in the win rate", "Where the win rate holds: the change in another metric, as a share"}) {
      const std::string drawn = captioned(title, bar_chart(charts[chart++], Metric::win_rate, kWideChart, title));
      if (!drawn.empty()) html += chart_grid(drawn);
    }
    for (const std::string& remark : remarks()) html += tag("p", remark);
    return html +
           html_table(table(), [&](std::size_t row, std::size_t column) { return column == 4 ? replays[row] : ""; });
  }

  const FolderComparison& comparison_;
  std::vector<ChangedScenario> rows_;  // The largest change first.
  std::int64_t changed_ = 0;
};

}  // namespace

Reports reports_of(const FolderComparison& comparison) { return FolderReport{comparison}.reports(); }

}  // namespace spar
