// The trace that a failing scenario leaves in `spar-results`.
#pragma once

#include "golden/diff.hpp"
#include "golden/harness.hpp"

namespace spar {

// The first few snapshots that the diff has fields of, each with the HUD that the golden expects.
std::vector<Mismatch> mismatches_in(std::string_view golden, const GoldenDiff& diff,
                                    const std::vector<Snapshot>& snapshots);

// Adds the command that opens the trace to the report, or why it could not be written.
void leave_trace(const Trace& trace, CaseResult& result);
// With its page.
void remove_stale_trace(const Case& checked);

// Where `spar test --html` puts the page that shows a trace.
fs::path page_beside(fs::path trace);

}  // namespace spar
