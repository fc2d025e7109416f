#include "golden/failure_trace.hpp"

#include "golden/parsed.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

fs::path trace_path(const Case& checked) {
  return (checked.golden_root / ".." / "spar-results" / fs::path{checked.name} += ".trace").lexically_normal();
}

}  // namespace

std::vector<Mismatch> mismatches_in(std::string_view golden, const GoldenDiff& diff,
                                    const std::vector<Snapshot>& snapshots) {
  constexpr std::size_t kMostKept = 20;
  const ParsedGolden parsed = parse_golden(golden);
  std::vector<Mismatch> mismatches;
  for (const FieldChange& change : diff.fields) {
    if (mismatches.empty() || mismatches.back().snapshot != change.snapshot) {
      if (mismatches.size() == kMostKept) break;
      const auto actual = std::ranges::find(snapshots, change.snapshot, &Snapshot::heading);
      const Hud& hud = (actual != snapshots.end() ? *actual : snapshots.back()).hud;
      const auto place = parsed.snapshots.places.find(change.snapshot);
      const Section section =
          place != parsed.snapshots.places.end() ? parsed.snapshots.rows[place->second].second : Section{};
      mismatches.push_back({.snapshot = change.snapshot, .time = change.time, .expected = hud_in(section, hud)});
    }
    mismatches.back().changes.push_back(change);
  }
  return mismatches;
}

void leave_trace(const Trace& trace, CaseResult& result) {
  const fs::path path = trace_path(result.checked);
  try {
    write_trace(path, trace);
    result.trace = path;
    const Millis time = result.first_bad == kNever ? 0_ms : std::clamp(result.first_bad, 0_ms, trace.ends);
    result.report += "to see it: spar-viewer " + shell_path(path.string()) + " --at " + format_time(time) + "\n";
  } catch (const InputError& error) {
    result.report += std::string{"no trace was left: "} + error.what();
  }
}

void remove_stale_trace(const Case& checked) {
  std::error_code ignored;
  fs::remove(trace_path(checked), ignored);
}

}  // namespace spar
