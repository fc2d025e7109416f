// The pages that a report links its failures to.
#pragma once

#include <map>

#include "results/outcome.hpp"
#include "results/shared_page.hpp"

namespace spar {

// Each is over a megabyte.
constexpr std::size_t kMostReplayPages = 100;

struct ReplayLinks {
  std::map<std::size_t, std::string> by_result;  // Addresses from the report's folder.
  std::string note;                              // Why some failures that have a trace have no link.
};

// Writes a page beside each failure's trace. The first of each group of failures comes before the rest of any.
ReplayLinks write_replay_pages(const SuiteOutcome& outcome, const std::optional<BlankPage>& blank,
                               const fs::path& report);

}  // namespace spar
