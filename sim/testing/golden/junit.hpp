#pragma once

#include <string>
#include <vector>

#include "golden/harness.hpp"

namespace spar {

// A test case per scenario, and a failed one per orphaned golden. The suite's time is the sum of its cases'.
std::string junit_report(const std::vector<CaseResult>& results, const std::vector<fs::path>& orphans);

}  // namespace spar
