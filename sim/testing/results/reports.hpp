// A run's failures, for a pull request. Titles, ids and paths stay text in each.
#pragma once

#include "results/replay_links.hpp"

namespace spar {

// It stays under the size that GitHub takes for a job's summary.
std::string markdown_report(const SuiteOutcome& outcome);

// One page with no script, and pictures of the HUDs.
std::string html_report(const SuiteOutcome& outcome, const ReplayLinks& replays);

// GitHub Actions' `::error` commands, with paths from the repository's root.
std::string github_annotations(const SuiteOutcome& outcome, const fs::path& repository);

}  // namespace spar
