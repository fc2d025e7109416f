#include <fmt/format.h>

#include <set>

#include "load/loader.hpp"
#include "report/answers.hpp"
#include "report/bar_chart.hpp"
#include "report/caveats.hpp"
#include "report/html.hpp"
#include "report/report.hpp"
#include "report/svg.hpp"
#include "text/phrases.hpp"
#include "tune/optimum.hpp"

namespace spar {
namespace {

class OptimumReport {
 public:
  explicit OptimumReport(const Optimum& optimum)
      : optimum_(optimum),
        metric_(metric_called(optimum.metric)),
        results_(confirmation_of(optimum)),
        best_(optimum.finalists.front()),
        value_(results_->summaries.back().estimate(metric_)),
        baseline_(results_->summaries.front().estimate(metric_)),
        difference_(results_->whole.batch.difference(metric_)) {}

  [[nodiscard]] Reports reports() const {
    Reports reports{.title = results_->study().title,
                    .lead = lead(),
                    .warnings = warnings_of(*results_),
                    .json = json(),
                    .csv = csv_report(*results_),
                    .output_file = output_file()};
    if (!compares_survivors(*results_, metric_))
      std::erase_if(reports.warnings, [](const Warning& each) { return each.code == WarningCode::survivors; });
    if (!value_ && !metric_.is_own()) reports.warnings.push_back(no_samples_warning(metric_));
    const std::string policy = shows_a_policy() ? indented(joined(best_.words, "\n") + "\n") : "";
    reports.blocks = {policy, render_table(difference_table(*results_), "lrrrrl"),
                      "To replay its median fight:\n  " + replay() + "\n"};
    reports.html = [opening = opening_html(), results = results_] {
      return opening + tag("h2", "On fresh seeds: A as written, and B as found") + html_body(*results);
    };
    return reports;
  }

  [[nodiscard]] OptimumDigest digest() const {
    return {value_, difference_, results_->study().fights, is_better(), replay(), opening_html()};
  }

 private:
  static std::shared_ptr<const Results> confirmation_of(const Optimum& optimum) {
    if (optimum.finalists.empty()) throw InputError("the search has no finalist");
    Part part = decode_part(optimum.confirmation, "its confirmation");
    if (part.study.kind != StudyKind::compare || part.shards != 1)
      throw InputError("the search's confirmation is no whole comparison");
    return std::make_shared<const Results>(std::move(part));
  }

  // A time that is measured on fewer wins proves nothing.
  [[nodiscard]] bool is_better() const {
    if (!difference_) return value_ && !baseline_;
    const double wins = results_->whole.batch.difference(Metric::win_rate).value_or(Estimate{}).mean;
    const bool has_fewer_samples = compares_survivors(*results_, metric_) && (wins < 0) == is_of_wins(metric_);
    return is_clear(*difference_) && (difference_->mean < 0) == optimum_.minimises && !has_fewer_samples;
  }

  [[nodiscard]] bool shows_a_policy() const { return optimum_.quarry == Quarry::policy && is_better(); }

  [[nodiscard]] std::string label_of(const Finalist& finalist) const {
    if (optimum_.quarry == Quarry::policy) return fmt::format("The winner of heat {}", finalist.heat + 1);
    return printable(joined(finalist.words, optimum_.quarry == Quarry::build ? " + " : ", "));
  }

  [[nodiscard]] std::string replay() const {
    return results_->study().points.back().replay(results_->summaries.back().examples.median);
  }

  [[nodiscard]] std::string verdict() const {
    if (optimum_.quarry == Quarry::policy)
      return is_better() ? "Found a better policy." : "Found no better policy than the one that is written.";
    if (optimum_.quarry == Quarry::build) return "The best build found is " + label_of(best_) + ".";
    return fmt::format("The {} {} found is with {}.", optimum_.minimises ? "least" : "most", printable(optimum_.metric),
                       label_of(best_));
  }

  [[nodiscard]] std::vector<std::string> lead() const {
    const auto spelt = [&](const std::optional<Estimate>& value) {
      return value ? figure(metric_, value->mean) : "without samples";
    };
    std::string figures = fmt::format("On fresh seeds its {} is {}, against {} as written", printable(optimum_.metric),
                                      spelt(value_), spelt(baseline_));
    if (optimum_.quarry == Quarry::policy && !is_better()) figures.replace(figures.find("its"), 3, "the best one's");
    if (difference_) figures += ": " + brief_difference(metric_, difference_);
    if (difference_ && !is_clear(*difference_) && difference_->margin() > 0) figures += ", too close to call";
    return {verdict(), figures + ".",
            fmt::format("{} tried, and {} to confirm it; ± is the 95% interval.", with_commas(optimum_.tried),
                        counted(results_->study().fights, "fight"))};
  }

  [[nodiscard]] std::string output_file() const {
    if (optimum_.quarry == Quarry::policy) {
      if (!is_better()) return override_file_text("spar found no better policy, so this changes nothing.", {});
      return fmt::format("# A policy that spar found. Apply it with --overrides.\nspar: {}\nset:\n  {}:\n{}",
                         kYamlFormatVersion, yaml_scalar(best_.values.front().path),
                         indented(indented(joined(best_.words, "\n") + "\n")));
    }
    Overrides changes;
    for (const Assignment& value : best_.values) changes.push_back(make_override(value.path, {}, value.value, {}));
    return override_file_text("The best that spar found.", changes);
  }

  [[nodiscard]] std::vector<const Finalist*> distinct_finalists() const {
    std::vector<const Finalist*> distinct;
    std::set<std::vector<std::string>> seen;
    for (const Finalist& finalist : optimum_.finalists) {
      if (seen.insert(finalist.words).second) distinct.push_back(&finalist);
    }
    return distinct;
  }

  [[nodiscard]] std::string opening_html() const {
    std::vector<ChartRow> fresh;
    std::vector<ChartRow> heats;
    const auto add = [&](std::vector<ChartRow>& rows, std::string label, const std::optional<Estimate>& value,
                         std::size_t colour) {
      if (value)
        rows.push_back({std::move(label), {{*value, kSeriesColours[colour], ""}}, figure(metric_, value->mean)});
    };
    add(fresh, "As written", baseline_, 0);
    add(fresh, "As found", value_, 1);
    for (const Finalist* const finalist : distinct_finalists())
      add(heats, label_of(*finalist), finalist->value.value(), 5);
    const std::string name = printable(optimum_.metric);
    const std::string second =
        shows_a_policy()
            ? "<figure>" + tag("figcaption", "The policy") + tag("pre", joined(best_.words, "\n")) + "</figure>\n"
            : captioned("The finalists, on the search's own seeds", bar_chart(heats, metric_, kNarrowChart, name));
    return chart_grid(captioned(name + " on fresh seeds", bar_chart(fresh, metric_, kNarrowChart, name)) + second);
  }

  [[nodiscard]] Json json() const {
    const Json comparison = json_report(*results_);
    Json json{{"metric", optimum_.metric}, {"better", is_better()}};
    if (optimum_.quarry == Quarry::build) json["names"] = best_.words;
    if (optimum_.quarry == Quarry::policy) json["policy"] = joined(best_.words, "\n") + "\n";
    json["values"] = values_json(best_.values);
    json["value"] = estimate_json(value_);
    json["baseline"] = estimate_json(baseline_);
    json["difference"] = estimate_json(difference_);
    json["tried"] = optimum_.tried;
    json["replay"] = replay();
    json["finalists"] = Json::array();
    for (const Finalist* const finalist : distinct_finalists())
      json["finalists"].push_back(
          {{"values", values_json(finalist->values)}, {"value", estimate_json(finalist->value.value())}});
    json["confirmation"] = comparison["b"];
    return json;
  }

  const Optimum& optimum_;
  AnyMetric metric_;
  std::shared_ptr<const Results> results_;
  const Finalist& best_;
  std::optional<Estimate> value_;
  std::optional<Estimate> baseline_;
  std::optional<Estimate> difference_;
};

}  // namespace

Reports reports_of(const Optimum& optimum) { return OptimumReport{optimum}.reports(); }
OptimumDigest digest_of(const Optimum& optimum) { return OptimumReport{optimum}.digest(); }

}  // namespace spar
