#include <fmt/format.h>

#include "report/report.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Each heading with its cell.
using CsvRecord = std::vector<std::pair<std::string, std::string>>;

void add_metric(const Summary& summary, Metric metric, CsvRecord& record) {
  const std::optional<Estimate> estimate = summary.estimate(metric);
  const auto add = [&](std::string_view suffix, double value) {
    record.emplace_back(fmt::format("{}{}{}", name_of(metric), suffix.empty() ? "" : "_", suffix),
                        estimate ? fmt::format("{:.10g}", value) : "");
  };
  const Estimate known = estimate.value_or(Estimate{});
  add("", known.mean);
  add("ci95_low", known.low);
  add("ci95_high", known.high);
  if (metric == Metric::win_rate) return;
  for (std::size_t index = 0; const Sample& sample : summary.spread(metric).landmarks) {
    add(kNames<Landmark>[index++], static_cast<double>(sample.value) / static_cast<double>(scale_of(metric)));
  }
}

CsvRecord record_of(const Results& results, std::size_t point) {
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
  for (const Metric metric : kMetrics) add_metric(summary, metric, record);
  record.emplace_back("replay", csv_cell(study.points[point].replay(summary.examples.median)));
  return record;
}

}  // namespace

std::string csv_report(const Results& results) {
  std::string csv;
  const auto add_line = [&](const CsvRecord& record, std::string CsvRecord::value_type::* part) {
    for (const auto& pair : record) csv += pair.*part + (&pair == &record.back() ? "\n" : ",");
  };
  add_line(record_of(results, 0), &CsvRecord::value_type::first);
  for (std::size_t point = 0; point < results.summaries.size(); ++point)
    add_line(record_of(results, point), &CsvRecord::value_type::second);
  return csv;
}

}  // namespace spar
