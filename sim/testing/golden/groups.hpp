// Failures, with those whose goldens differ in the same way taken together.
#pragma once

#include "golden/harness.hpp"

namespace spar {

struct FailureGroup {
  std::vector<std::size_t> members;  // Places among the results.
  std::string report;                // Of a lone member, its own.
};

// Each failure is in one. They are in the order of their first members.
std::vector<FailureGroup> group_failures(const std::vector<CaseResult>& results);

}  // namespace spar
