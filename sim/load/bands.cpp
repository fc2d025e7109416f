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

// A unit only scales its number, as it does in a formula.
std::int64_t parse_own_amount(std::string_view text) {
  const Decimal number = parse_decimal(text);
  if (number.unit.empty() || number.unit == "px") return number.millionths;
  return number.unit == "%" ? parse_percent(text) : parse_mean_time(text);
}

void fill_each_band(Form& form, const Scenario& scenario, std::vector<Band>& bands) {
  const auto fill = [&](std::string_view name) {
    const auto band = custom(Shape::text, [name](const Node& node, std::vector<Band>& found, Problems& /*problems*/) {
      const AnyMetric metric = metric_called(name);
      found.push_back({metric, number_pattern(scalar_text(node), metric_parser(metric)), node.text, node.place.line});
    });
    form.field(name, bands, band, "A range or a comparison");
  };
  for (const std::string_view name : kNames<Metric>) fill(name);
  for (const OwnMetric& own : scenario.metrics) fill(own.name);
  if (!form.is_reading()) form.known_key("*", {}, "Likewise, for one of the scenario's own `metrics`");
}

bool names_no_metric(const Form& form, const Scenario& scenario) {
  return !form.has_unknown_keys() &&
         std::ranges::none_of(metrics_of(scenario), [&](const AnyMetric& each) { return form.has(name_of(each)); });
}

void fill_search_bands(Form& form, Scenario& scenario) {
  fill_each_band(form, scenario, scenario.search_bands);
  form.field("min_gap", scenario.search.min_gap, duration(), "The least time between two inputs");
  form.field("budget", scenario.search.budget, whole(1, kLargestBudget), "Millions of steps of work");
  if (names_no_metric(form, scenario)) form.reject("", "this checks nothing", "for example: {time_to_kill: \">= 4s\"}");
}

void fill_all_bands(Form& form, Scenario& scenario) {
  fill_each_band(form, scenario, scenario.bands);
  form.field("explore", scenario, record(fill_search_bands), "Limits on the best that `spar explore` finds");
  if (names_no_metric(form, scenario) && !form.has("explore"))
    form.reject("", "this checks nothing", "for example: {win_rate: 50%..60%}");
}

}  // namespace

ParseNumber metric_parser(const AnyMetric& metric) {
  if (metric.is_own()) return parse_own_amount;
  if (metric == Metric::win_rate) return parse_rate;
  return is_time(metric) ? parse_mean_time : parse_amount;
}

void fill_bands(Form& form, Scenario& scenario) {
  form.field("fights", scenario.fights, whole(1, kMostFights),
             "How many fights its bands are checked on, and a batch plays by default");
  form.field("bands", scenario, record(fill_all_bands), "Limits on a batch's metrics, which `spar test` checks");
}

}  // namespace spar
