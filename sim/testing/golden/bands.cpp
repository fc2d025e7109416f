#include "golden/bands.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "report/caveats.hpp"
#include "search/explore.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

// Its bands may be merged from several files.
const Node* node_of(const Node& bands, const Band& band) {
  if (bands.is_scalar()) return bands.place.line == band.line && bands.text == band.written ? &bands : nullptr;
  for (const Entry& entry : bands.entries) {
    if (const Node* const found = node_of(*entry.value, band)) return found;
  }
  return nullptr;
}

std::string file_of(const Document& document, const Band& band) {
  const Entry* const bands = document.root->find("bands");
  const Node* const node = bands != nullptr ? node_of(*bands->value, band) : nullptr;
  return printable((node != nullptr ? document.file_of(node->place) : document.path).string());
}

std::string report_batch_bands(const Setup& setup, const Scenario& scenario, std::size_t jobs, WarningList& warnings) {
  if (scenario.bands.empty()) return "";
  const Summary summary =
      summarise(play_batch({&scenario, 1}, {0, scenario.fights}, {.jobs = jobs}).sides.front(), Bars::dropped);
  std::vector<Metric> judged(scenario.bands.size());
  std::ranges::transform(scenario.bands, judged.begin(), &Band::metric);
  std::ranges::copy(warnings_of(summary.totals, judged), std::back_inserter(warnings));
  std::string report;
  for (const Band& band : scenario.bands) {
    const std::optional<Estimate> estimate = summary.estimate(band.metric);
    if (estimate &&
        matches(band.millionths, {.kind = ValueKind::number, .number = std::llround(estimate->mean * kMillion)}))
      continue;
    report +=
        fmt::format("{}:{}: over {}, {} {}, expected {}\n", file_of(setup.document, band), band.line,
                    counted(scenario.fights, "fight"), name_of(band.metric),
                    estimate ? "is " + brief_estimate(band.metric, estimate) : "has no samples", ticked(band.written));
  }
  return report.empty() ? "" : report + "    see `spar batch " + setup.arguments() + "`\n";
}

std::string report_search_band(const Setup& setup, const Band& band, bool minimises, RuleLibrary& library,
                               std::size_t jobs) {
  const Scenario scenario = setup_to_explore(setup, library).build(library);
  const Goal goal{band.metric, minimises};
  Attainment best = explore(scenario, goal, scenario.search, jobs).attained;
  if (const std::optional<Baseline> policy = best_policy(setup, goal, library);
      policy && goal.rank_of(policy->attained) < goal.rank_of(best))
    best = policy->attained;
  if (best.value != kNoSample && matches(band.millionths, number_value(best.value * (kMillion / best.scale))))
    return "";
  return fmt::format("{}:{}: a search finds {} for {}, expected {}\n    see `spar explore {} --{} {}`\n",
                     file_of(setup.document, band), band.line, to_text(goal, best), name_of(band.metric),
                     ticked(band.written), setup.arguments(), minimises ? "minimize" : "maximize",
                     name_of(band.metric));
}

}  // namespace

std::string report_broken_bands(const Setup& setup, const Scenario& scenario, RuleLibrary& library, std::size_t jobs,
                                WarningList& warnings) {
  std::string report = report_batch_bands(setup, scenario, jobs, warnings);
  for (const Band& band : scenario.search_bands) {
    if (band.millionths.low > std::numeric_limits<std::int64_t>::min())
      report += report_search_band(setup, band, true, library, jobs);
    if (band.millionths.high < std::numeric_limits<std::int64_t>::max())
      report += report_search_band(setup, band, false, library, jobs);
  }
  return report;
}

}  // namespace spar
