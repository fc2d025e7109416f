#include <fmt/format.h>

#include "report/answers.hpp"
#include "report/caveats.hpp"
#include "report/html.hpp"
#include "report/line_chart.hpp"
#include "report/report.hpp"
#include "text/phrases.hpp"
#include "tune/curve.hpp"

namespace spar {
namespace {

// Its last two keys, as in guard_damage.
std::string table_name_for(const std::string& path) {
  std::vector<std::string> keys;
  for (const std::string_view key : split(path, '.')) {
    if (key.find_first_not_of("0123456789*") != std::string_view::npos && key != "stats") keys.emplace_back(key);
  }
  if (keys.size() > 2) keys.erase(keys.begin(), keys.end() - 2);
  return joined(keys, "_") + (keys.size() < 2 ? "_table" : "");
}

class CurveReport {
 public:
  explicit CurveReport(const TunedCurve& curve) : curve_(curve), key_(printable(last_key_of(curve.path))) {
    const CurvePoint& first = curve.points.front();
    for (const CurvePoint& point : curve.points) {
      Tuning tuning{point.reached, {}, point.values, point.tried, decode_part(point.confirmation, "a confirmation")};
      if (point.values.size() != first.values.size() || point.targets.size() != first.targets.size() ||
          tuning.confirmation.study.kind != StudyKind::batch || tuning.confirmation.shards != 1)
        throw InputError("the points of the curve do not belong together");
      Results& results = results_.emplace_back(std::move(tuning.confirmation));
      tuning.confirmation = {};
      for (const StoredTarget& target : point.targets) {
        tuning.targets.push_back({metric_called(target.metric), target.low.value(), target.high.value()});
        results.judged.push_back(tuning.targets.back().metric);
      }
      tunings_.push_back(std::move(tuning));
    }
  }

  [[nodiscard]] Reports reports() const {
    const std::size_t middle = (results_.size() - 1) / 2;
    Reports reports{
        .title = results_.front().study().title,
        .lead = lead(),
        .warnings = warnings(),
        .blocks = {render_table(table(), "lr"), fmt::format("To replay the median fight at {} {}:\n  {}\n", key_,
                                                            printable(curve_.points[middle].at), replay(middle))},
        .json = json(),
        .csv = csv(),
        .output_file = tables_file(),
        .has_failed = !missed().empty()};
    reports.html = [body = html()] { return body; };
    return reports;
  }

 private:
  [[nodiscard]] std::size_t paths() const { return tunings_.front().values.size(); }
  [[nodiscard]] std::size_t targets() const { return tunings_.front().targets.size(); }
  [[nodiscard]] const Summary& summary(std::size_t point) const { return results_[point].summaries.front(); }
  [[nodiscard]] std::string replay(std::size_t point) const {
    return results_[point].study().points.front().replay(summary(point).examples.median);
  }

  [[nodiscard]] std::vector<std::string> missed() const {
    std::vector<std::string> values;
    for (const CurvePoint& point : curve_.points) {
      if (!point.reached) values.push_back(point.at);
    }
    return values;
  }

  [[nodiscard]] bool has_a_near_miss() const {
    for (std::size_t point = 0; point < tunings_.size(); ++point) {
      const auto is_near = [&](const Target& target) {
        const std::optional<Estimate> value = summary(point).estimate(target.metric);
        return value && !target.is_met_by(summary(point)) && value->low <= target.high && value->high >= target.low;
      };
      if (std::ranges::any_of(tunings_[point].targets, is_near)) return true;
    }
    return false;
  }

  [[nodiscard]] std::vector<std::string> lead() const {
    const std::vector<std::string> misses = missed();
    std::vector<std::string> lines{
        misses.empty() ? fmt::format("Reached at every {}.", key_)
                       : fmt::format("Not reached at {} {}. The closest values are given.", key_, some_of(misses, 8))};
    if (has_a_near_miss()) lines.emplace_back("A miss is within its interval, so more fights (-n) may reach it.");
    for (std::size_t path = 0; path < paths(); ++path) {
      lines.push_back(printable(fmt::format("{} goes from {} to {}.", tunings_.front().values[path].path,
                                            tunings_.front().values[path].value, tunings_.back().values[path].value)));
    }
    lines.push_back(fmt::format("Each is confirmed by {} on fresh seeds; ± is the 95% interval.",
                                counted(results_.front().study().fights, "fight")));
    return lines;
  }

  // The first of each code stands for the rest.
  [[nodiscard]] WarningList warnings() const {
    WarningList all;
    for (std::size_t point = 0; point < results_.size(); ++point) {
      WarningList own = warnings_of(results_[point]);
      for (const Target& target : tunings_[point].targets) {
        if (!summary(point).estimate(target.metric)) own.push_back(no_samples_warning(target.metric));
      }
      for (const Warning& warning : own) {
        if (std::ranges::count(all, warning.code, &Warning::code) == 0)
          all.push_back(
              {warning.code, fmt::format("At {} {}: {}", key_, printable(curve_.points[point].at), warning.text)});
      }
    }
    return all;
  }

  [[nodiscard]] TableRows table() const {
    TableRows rows{{key_}};
    for (const Assignment& value : tunings_.front().values) rows[0].push_back(printable(value.path));
    for (const Target& target : tunings_.front().targets)
      rows[0].insert(rows[0].end(), {printable(name_of(target.metric)), "target"});
    rows[0].emplace_back();
    for (std::size_t point = 0; point < tunings_.size(); ++point) {
      std::vector<std::string>& row = rows.emplace_back(1, printable(curve_.points[point].at));
      for (const Assignment& value : tunings_[point].values) row.push_back(printable(value.value));
      for (const Target& target : tunings_[point].targets) {
        row.push_back(brief_estimate(target.metric, summary(point).estimate(target.metric)));
        row.push_back(interval_text(target.metric, {.low = target.low, .high = target.high}));
      }
      row.emplace_back(tunings_[point].reached ? "" : "not reached");
    }
    return rows;
  }

  [[nodiscard]] Json json() const {
    Json json{{"reached", missed().empty()}, {"path", curve_.path}, {"each", Json::array()}};
    for (std::size_t point = 0; point < tunings_.size(); ++point) {
      Json& each = json["each"].emplace_back(Json{{"at", assigned_json(curve_.points[point].at)}});
      for (const Target& target : tunings_[point].targets)
        each["targets"][std::string{name_of(target.metric)}] = {target.low, target.high};
      each.update(json_report(tunings_[point], results_[point]));
    }
    return json;
  }

  [[nodiscard]] std::string csv() const {
    std::string csv = csv_cell(curve_.path) + ",reached";
    for (const Assignment& value : tunings_.front().values) csv += "," + csv_cell(value.path);
    for (const Target& target : tunings_.front().targets) {
      for (const char* const suffix : {"", "_ci95_low", "_ci95_high", "_target_low", "_target_high"})
        csv += "," + csv_cell(std::string{name_of(target.metric)} + suffix);
    }
    csv += ",replay\n";
    for (std::size_t point = 0; point < tunings_.size(); ++point) {
      csv += fmt::format("{},{}", csv_cell(curve_.points[point].at), tunings_[point].reached);
      for (const Assignment& value : tunings_[point].values) csv += "," + csv_cell(value.value);
      for (const Target& target : tunings_[point].targets)
        csv += fmt::format(",{},{:.10g},{:.10g}", csv_cells(summary(point).estimate(target.metric)), target.low,
                           target.high);
      csv += "," + csv_cell(replay(point)) + "\n";
    }
    return csv;
  }

  // The values of the path, if they are all numbers.
  [[nodiscard]] std::vector<Number> places() const {
    std::vector<Number> numbers;
    for (const CurvePoint& point : curve_.points) {
      if (const std::optional<Number> at = number_in_text(point.at)) numbers.push_back(*at);
    }
    return numbers.size() == curve_.points.size() ? numbers : std::vector<Number>{};
  }

  // What goes between a table's brackets. Empty unless the values are evenly spaced.
  [[nodiscard]] std::string place_formula() const {
    const std::vector<Number> at = places();
    if (at.empty()) return "";
    const Number step = at.size() > 1 ? at[1] - at[0] : kOne;
    const auto is_uneven = [&](Number before, Number after) { return after - before != step; };
    if (step.raw <= 0 || std::ranges::adjacent_find(at, is_uneven) != at.end()) return "";
    if (at[0] == kOne && step == kOne) return key_;
    return fmt::format("({} - {}) / {} + 1", key_, format_decimal(at[0].raw), format_decimal(step.raw));
  }

  [[nodiscard]] std::string tables_file() const {
    std::vector<std::string> ats;
    for (const CurvePoint& point : curve_.points) ats.push_back(printable(point.at));
    std::string yaml = fmt::format("# Tuned by spar, for each {} of {}. A rule set can `include` this file.\n", key_,
                                   joined(ats, ", "));
    if (!missed().empty()) yaml += fmt::format("# The targets were not reached at {}.\n", some_of(missed(), 1000));
    yaml += fmt::format("spar: {}\ntables:\n", kYamlFormatVersion);
    std::vector<std::string> names;
    for (std::size_t path = 0; path < paths(); ++path) {
      const std::string& tuned = tunings_.front().values[path].path;
      std::string name = table_name_for(tuned);
      if (std::ranges::count(names, name) > 0) name += fmt::format("_{}", path + 1);
      names.push_back(name);
      std::vector<std::string> values;
      bool are_numbers = true;
      for (const Tuning& tuning : tunings_) {
        const std::string& value = tuning.values[path].value;
        are_numbers = are_numbers && number_in_text(value);
        values.push_back(printable(value.substr(0, are_numbers ? value.find("px") : value.size())));
      }
      const std::string place = place_formula();
      yaml += fmt::format("  # For {}{}\n", printable(tuned),
                          place.empty() || !are_numbers ? "" : fmt::format(", write {}[{}]", name, place));
      yaml += fmt::format("  {}{}: [{}]\n", are_numbers ? "" : "# No table can hold these. ", yaml_scalar(name),
                          joined(values, ", "));
    }
    return yaml;
  }

  [[nodiscard]] std::string html() const {
    const std::vector<Number> at = places();
    const auto x_of = [&](std::size_t point) {
      return at.empty() ? static_cast<double>(point + 1) : static_cast<double>(at[point].raw) / kMillion;
    };
    const std::string across = at.empty() ? key_ + ", by its row below" : key_;
    std::string figures;
    for (std::size_t path = 0; path < paths(); ++path) {
      std::vector<ChartPoint> line;
      for (std::size_t point = 0; point < tunings_.size(); ++point) {
        const std::string& value = tunings_[point].values[path].value;
        if (const std::optional<Number> number = number_in_text(value))
          line.push_back({x_of(point), Estimate::bare(static_cast<double>(number->raw) / kMillion), printable(value)});
      }
      const std::string name = printable(tunings_.front().values[path].path);
      figures += captioned(name, line_chart(line, {.x_title = across}, name));
    }
    for (std::size_t index = 0; index < targets(); ++index) {
      const AnyMetric& metric = tunings_.front().targets[index].metric;
      std::vector<ChartPoint> line;
      for (std::size_t point = 0; point < tunings_.size(); ++point) {
        const Target& target = tunings_[point].targets[index];
        if (const std::optional<Estimate> value = summary(point).estimate(metric))
          line.push_back({x_of(point), {value->mean, target.low, target.high}, replay(point)});
      }
      const std::string name = printable(name_of(metric));
      figures += captioned(name + "; the band is its target",
                           line_chart(line, {.y = metric, .x_title = across, .from_zero = false}, name));
    }
    const auto replay_of = [&](std::size_t row, std::size_t column) {
      return column > paths() && column <= paths() + 2 * targets() && (column - paths()) % 2 == 1 ? replay(row) : "";
    };
    return chart_grid(figures) + html_table(table(), replay_of) + tag("h2", "As a table for a rule set") +
           tag("pre", tables_file());
  }

  const TunedCurve& curve_;
  std::string key_;
  std::vector<Tuning> tunings_;
  std::vector<Results> results_;
};

}  // namespace

Reports reports_of(const TunedCurve& curve) { return CurveReport{curve}.reports(); }

}  // namespace spar
