#include <fmt/format.h>

#include <set>

#include "report/caveats.hpp"
#include "report/report.hpp"
#include "report/source_report.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Each heading with its cell.
using CsvRecord = std::vector<std::pair<std::string, std::string>>;

void add_metric(const Summary& summary, const AnyMetric& metric, CsvRecord& record) {
  const std::optional<Estimate> estimate = summary.estimate(metric);
  const auto add = [&](std::string_view suffix, double value, bool is_known = true) {
    record.emplace_back(csv_cell(fmt::format("{}{}{}", name_of(metric), suffix.empty() ? "" : "_", suffix)),
                        estimate && is_known ? fmt::format("{:.10g}", value) : "");
  };
  const Estimate known = estimate.value_or(Estimate{});
  add("", known.mean);
  add("ci95_low", known.low, known.has_interval);
  add("ci95_high", known.high, known.has_interval);
  if (!has_percentiles(metric)) return;
  for (std::size_t index = 0; const Sample& sample : summary.spread(metric).landmarks) {
    add(kNames<Landmark>[index++],
        static_cast<double>(sample.value) / static_cast<double>(summary.totals.scale_of(metric)));
  }
}

// `survivors` is about the whole study, and goes on every row.
std::string warning_codes(const Results& results, std::size_t point, bool has_survivors) {
  std::set<std::string_view> codes;
  for (const Warning& warning : warnings_of(results, point)) codes.insert(name_of(warning.code));
  if (has_survivors) codes.insert(name_of(WarningCode::survivors));
  return joined({codes.begin(), codes.end()}, " ");
}

// Scripts read the columns by their place, so new ones go last.
CsvRecord record_of(const Results& results, std::size_t point, bool has_survivors) {
  const Study& study = results.study();
  const Summary& summary = results.summaries[point];
  CsvRecord record;
  if (study.kind == StudyKind::compare) record.emplace_back("side", point == 0 ? "A" : "B");
  for (std::size_t axis = 0; axis < study.axes.size(); ++axis) {
    record.emplace_back(csv_cell(study.axes[axis].name),
                        csv_cell(study.axes[axis].labels[study.place_on(axis, point)]));
  }
  record.emplace_back("fights", std::to_string(summary.totals.fights));
  for (const Outcome outcome : {Outcome::win, Outcome::loss, Outcome::draw, Outcome::undecided}) {
    record.emplace_back(outcome_word(outcome), std::to_string(summary.totals.count_of(outcome)));
  }
  for (const Metric metric : kSampledMetrics) add_metric(summary, metric, record);
  record.emplace_back("replay", csv_cell(study.points[point].replay(summary.examples.median)));
  add_metric(summary, Metric::overall_dps, record);
  record.emplace_back("warnings", warning_codes(results, point, has_survivors));
  for (const AnyMetric& metric : results.own_metrics()) add_metric(summary, metric, record);
  if (study.kind == StudyKind::batch) std::ranges::copy(source_cells(summary.totals), std::back_inserter(record));
  return record;
}

}  // namespace

std::string csv_report(const Results& results) {
  std::string csv;
  const auto add_line = [&](const CsvRecord& record, std::string CsvRecord::value_type::* part) {
    for (const auto& pair : record) csv += pair.*part + (&pair == &record.back() ? "\n" : ",");
  };
  const bool has_survivors = std::ranges::count(warnings_of(results), WarningCode::survivors, &Warning::code) > 0;
  add_line(record_of(results, 0, has_survivors), &CsvRecord::value_type::first);
  for (std::size_t point = 0; point < results.summaries.size(); ++point)
    add_line(record_of(results, point, has_survivors), &CsvRecord::value_type::second);
  return csv;
}

}  // namespace spar
