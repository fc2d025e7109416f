// Playing a season's script, with its checks.
#pragma once

#include "page/visit.hpp"
#include "run/run.hpp"
#include "season/season.hpp"

namespace spar {

// A step that cannot be done, such as a click on what is not there, is a failure too.
struct SeasonRun {
  Visit visit;
  std::vector<Snapshot> snapshots;
  std::vector<Failure> failures;
  std::int64_t checks = 0;
};

// By default, to its last step.
SeasonRun run_season(const Season& season, std::optional<Millis> until = {});

std::string report_failures(const SeasonRun& run, std::string_view file);

}  // namespace spar
