// Comparing one recorded run with its scenario's golden, for the viewer.
#pragma once

#include "trace/trace.hpp"

namespace spar {

// Adds the snapshots that differ to the trace, and returns the diff. Empty if it agrees, or there is no golden.
std::string compare_with_golden(const fs::path& scenario, const LoadOptions& options, Trace& trace);

}  // namespace spar
