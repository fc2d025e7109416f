// The first moment at which two runs differ.
#pragma once

#include <optional>

#include "trace/state_diff.hpp"
#include "trace/trace.hpp"

namespace spar {

struct Divergence {
  Millis time;
  std::vector<Difference> fields;  // With `event` for the first event that differs, and `end` if one run is over.
};

// None if the two are the same throughout. The lines that events name are not compared. Traces of two formats lay
// their states out differently, so those are compared by their state paths alone.
std::optional<Divergence> diff_traces(const Trace& first, const Trace& second);
// Between the trace, and its scenario as this build plays it.
std::optional<Divergence> verify_trace(const Trace& trace);

}  // namespace spar
