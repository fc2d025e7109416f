#include "golden/bands.hpp"

#include <fmt/format.h>

#include <cmath>

#include "report/figures.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {

std::string report_broken_bands(const Setup& setup, const Scenario& scenario, std::size_t jobs) {
  if (scenario.bands.empty()) return "";
  const Summary summary =
      summarise(play_batch({&scenario, 1}, {0, scenario.fights}, {.jobs = jobs}).sides.front(), Bars::dropped);
  std::string report;
  for (const Band& band : scenario.bands) {
    const std::optional<Estimate> estimate = summary.estimate(band.metric);
    if (estimate &&
        matches(band.millionths, {.kind = ValueKind::number, .number = std::llround(estimate->mean * kMillion)}))
      continue;
    report +=
        fmt::format("{}:{}: over {}, {} {}, expected {}\n", printable(setup.document.path.string()), band.line,
                    counted(scenario.fights, "fight"), name_of(band.metric),
                    estimate ? "is " + brief_estimate(band.metric, estimate) : "has no samples", ticked(band.written));
  }
  return report.empty() ? "" : report + "    see `spar batch " + setup.arguments() + "`\n";
}

}  // namespace spar
