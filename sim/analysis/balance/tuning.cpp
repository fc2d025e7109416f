#include "balance/tuning.hpp"

#include <fmt/format.h>

#include "balance/lattice_search.hpp"
#include "load/bands.hpp"
#include "load/metrics_form.hpp"
#include "text/unicode.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostTunedPaths = 6;

double error_of(const Target& target, const Summary& summary) {
  constexpr double kNoSamples = 1e6;  // Further off than any sample, such as a time to kill with no wins.
  const std::optional<Estimate> estimate = summary.estimate(target.metric);
  const double allowed = std::max({(target.high - target.low) / 2, std::abs(target.centre()) / 1000, 1e-3});
  return estimate ? (estimate->mean - target.centre()) / allowed : kNoSamples;
}

}  // namespace

bool Target::is_met_by(const Summary& summary) const {
  constexpr double kRounding = 1e-9;
  const std::optional<Estimate> estimate = summary.estimate(metric);
  return estimate && estimate->mean >= low - kRounding && estimate->mean <= high + kRounding;
}

Target parse_target(std::string_view assignment, Percent tolerance, const Scenario& scenario) {
  try {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos)
      throw BadValue("this is not METRIC=VALUE", "for example: --target win_rate=55%");
    const AnyMetric metric = metric_named(scenario, assignment.substr(0, equals));
    const auto number = [&](std::string_view text) {
      return static_cast<double>(metric_parser(metric)(text)) / kMillion;
    };
    const std::string_view text = trimmed(assignment.substr(equals + 1));
    if (const auto ends = split_range(text)) {
      if (number(ends->first) > number(ends->second))
        throw BadValue("the range runs backwards", "put the smaller end first");
      return {metric, number(ends->first), number(ends->second)};
    }
    const double slack =
        static_cast<double>(tolerance.raw) / kWhole.raw * (metric == Metric::win_rate ? 1 : std::abs(number(text)));
    return {metric, number(text) - slack, number(text) + slack};
  } catch (const BadValue& bad) {
    throw InputError({argument_place("--target", assignment), bad.what(), bad.hint});
  }
}

Tuning tune(const Setup& setup, const std::vector<Axis>& axes, const std::vector<Target>& targets, const Effort& effort,
            RuleLibrary& library, const Workers& workers) {
  if (axes.size() > kMostTunedPaths)
    throw InputError(fmt::format("tuning is limited to {} paths at once", kMostTunedPaths));
  require_distinct_paths(axes);
  std::vector<std::int64_t> counts;
  GridPoint far_corner;
  for (const Axis& axis : axes) {
    counts.push_back(axis.count);
    far_corner.push_back(axis.count - 1);
  }
  const Scenario corner = setup.with(changes_at(axes, far_corner)).build(library);
  const std::int64_t fights = effort.fights.value_or(corner.fights);

  Tuning tuning{.targets = targets};
  // Every point plays the same fights, so that the search sees the values' effect and not the dice.
  const auto measure_with = [&](std::int64_t count) {
    return [&, count](const GridPoint& point) {
      const Scenario scenario = setup.with(changes_at(axes, point)).build(library);
      const Summary summary = summarise(play_batch({&scenario, 1}, {0, count}, workers).sides.front(), Bars::dropped);
      ++tuning.tried;
      std::vector<double> errors;
      errors.reserve(targets.size());
      for (const Target& target : targets) errors.push_back(error_of(target, summary));
      return errors;
    };
  };
  const GridPoint rough =
      LatticeSearch{counts, measure_with(std::min(fights, std::max<std::int64_t>(fights / 8, 1000)))}.search();
  const Overrides changes = changes_at(axes, LatticeSearch{counts, measure_with(fights)}.refine(rough));
  for (const Override& change : changes) tuning.values.push_back({change.path, change.value_text()});

  Setup tuned = setup.with(changes);
  tuned.options.seed = corner.stage.seed + 1;
  tuning.confirmation = plan_batch(tuned, {.fights = fights}, library);
  play_part(tuning.confirmation, workers);
  const Summary confirmed = summaries_of(tuning.confirmation).front();
  tuning.reached = std::ranges::all_of(targets, [&](const Target& target) { return target.is_met_by(confirmed); });
  return tuning;
}

std::string override_file_text(const Tuning& tuning) {
  Overrides changes;
  for (const Assignment& value : tuning.values) changes.push_back(make_override(value.path, {}, value.value, {}));
  return override_file_text(
      tuning.reached ? "Tuned by spar." : "The closest that spar came to a target that it did not reach.", changes);
}

}  // namespace spar
