#include "load/bands.hpp"

#include "load/composites.hpp"
#include "load/expectations.hpp"

namespace spar {
namespace {

std::int64_t parse_rate(std::string_view text) {
  const Decimal number = parse_decimal(text);
  const std::int64_t rate = number.unit.empty() ? number.millionths : parse_percent(text);
  if (rate < 0 || rate > kMillion) throw BadValue(ticked(text) + " is not a rate", "write 55% or 0.55");
  return rate;
}

std::int64_t parse_mean_time(std::string_view text) {
  const std::int64_t millis = parse_milliseconds(text);
  if (millis < 0 || millis > kLongestRun.raw) throw BadValue(ticked(text) + " is not a time from 0 to 24 hours");
  return millis * kMillion;
}

std::int64_t parse_amount(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (!number.unit.empty()) throw BadValue(ticked(text) + " is not a plain number");
  return number.millionths;
}

void fill_each_band(Form& form, std::vector<Band>& bands) {
  for (const Metric metric : kMetrics) {
    const auto band = custom(Shape::text, [metric](const Node& node, std::vector<Band>& found, Problems& /*problems*/) {
      found.push_back({metric, number_pattern(scalar_text(node), metric_parser(metric)), node.text, node.place.line});
    });
    form.field(name_of(metric), bands, band, "A range or a comparison");
  }
}

bool names_no_metric(const Form& form) {
  return !form.has_unknown_keys() &&
         std::ranges::none_of(kMetrics, [&](Metric metric) { return form.has(name_of(metric)); });
}

void fill_search_bands(Form& form, Scenario& scenario) {
  fill_each_band(form, scenario.search_bands);
  form.field("min_gap", scenario.search.min_gap, duration(), "The least time between two inputs");
  form.field("budget", scenario.search.budget, whole(1, kLargestBudget), "Millions of steps of work");
  if (names_no_metric(form)) form.reject("", "this checks nothing", "for example: {time_to_kill: \">= 4s\"}");
}

void fill_all_bands(Form& form, Scenario& scenario) {
  fill_each_band(form, scenario.bands);
  form.field("explore", scenario, record(fill_search_bands), "Limits on the best that `spar explore` finds");
  if (names_no_metric(form) && !form.has("explore"))
    form.reject("", "this checks nothing", "for example: {win_rate: 50%..60%}");
}

}  // namespace

ParseNumber metric_parser(Metric metric) {
  if (metric == Metric::win_rate) return parse_rate;
  return is_time(metric) ? parse_mean_time : parse_amount;
}

void fill_bands(Form& form, Scenario& scenario) {
  form.field("fights", scenario.fights, whole(1, kMostFights),
             "How many fights its bands are checked on, and a batch plays by default");
  form.field("bands", scenario, record(fill_all_bands), "Limits on a batch's metrics, which `spar test` checks");
}

}  // namespace spar
