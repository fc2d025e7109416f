// What stands out in a sweep: breakpoints, and values that change nothing.
#pragma once

#include "balance/study.hpp"

namespace spar {

SPAR_ENUM(FindingKind, breakpoint, no_change);

struct Finding {
  FindingKind kind = FindingKind::breakpoint;
  std::string path;
  std::string from;
  std::string to;
  std::string text;
};

std::vector<Finding> findings_of(const Study& study, const std::vector<Summary>& summaries);

}  // namespace spar
