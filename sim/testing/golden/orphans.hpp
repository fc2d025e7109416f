// Goldens that have no scenario, and scenarios that have left theirs behind.
#pragma once

#include "golden/harness.hpp"

namespace spar {

// After a full run. An orphan that a scenario with no golden would pass is not one: it becomes that result's
// `moved_from`.
std::vector<fs::path> settle_orphans(const Suite& suite, std::vector<CaseResult>& results);

}  // namespace spar
