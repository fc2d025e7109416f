// How a run differs from its golden, by snapshot, time and field. It takes linear time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/fields.hpp"
#include "core/base/units.hpp"
#include "trace/trace.hpp"

namespace spar {

struct GoldenDiff {
  Millis first_time = kNever;
  std::vector<FieldChange> fields;  // The first few hundred.
  std::string report;               // Capped, and never empty for texts that differ.
};

GoldenDiff diff_goldens(std::string_view expected, std::string_view actual);

}  // namespace spar
