// How a run differs from its golden, by snapshot, time and field. It takes linear time.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/fields.hpp"
#include "core/units.hpp"

namespace spar {

// One field of one HUD element in one snapshot. A side that lacks it has an empty string.
struct FieldChange {
  std::string snapshot;  // `snapshot NAME`, or `end`.
  Millis time;
  std::string field;
  std::string expected;
  std::string actual;
  SPAR_FIELDS(FieldChange, snapshot, time, field, expected, actual);
};

struct GoldenDiff {
  Millis first_time = kNever;
  std::vector<FieldChange> fields;  // The first few hundred.
  std::string report;               // Capped, and never empty for texts that differ.
};

GoldenDiff diff_goldens(std::string_view expected, std::string_view actual);

}  // namespace spar
