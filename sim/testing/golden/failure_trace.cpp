#include "golden/failure_trace.hpp"

#include "golden/parsed.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

fs::path trace_path(const Case& checked) { return checked.results_root / fs::path{checked.name} += ".trace"; }

// What the golden does not keep cannot differ.
Hud expected_hud(const Section& section, const Snapshot& actual) {
  Hud hud = hud_in(section, actual.hud);
  std::vector<Element> rest;
  for (const Element& element : actual.hud.elements) {
    if (!is_kept(actual.only, actual.hud, element) && hud.find(element.id) == nullptr) rest.push_back(element);
  }
  hud.elements.insert(hud.elements.begin(), rest.begin(), rest.end());
  return hud;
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
      const Snapshot& shown = actual != snapshots.end() ? *actual : snapshots.back();
      const auto place = parsed.snapshots.places.find(change.snapshot);
      const Section section =
          place != parsed.snapshots.places.end() ? parsed.snapshots.rows[place->second].second : Section{};
      mismatches.push_back(
          {.snapshot = change.snapshot, .time = change.time, .expected = expected_hud(section, shown)});
    }
    mismatches.back().changes.push_back(change);
  }
  return mismatches;
}

void leave_trace(const Trace& trace, CaseResult& result) {
  const fs::path path = trace_path(result.checked);
  remove_stale_trace(result.checked);
  try {
    write_trace(path, trace);
    result.trace = path;
    result.shown_at = result.first_bad == kNever ? 0_ms : std::clamp(result.first_bad, 0_ms, trace.ends);
    result.how_to_see =
        "to see it: spar-viewer " + shell_path(path.string()) + " --at " + format_time(result.shown_at) + "\n";
    result.report += result.how_to_see;
  } catch (const InputError& error) {
    result.report += std::string{"no trace was left: "} + error.what();
  }
}

void remove_stale_trace(const Case& checked) {
  std::error_code ignored;
  fs::remove(trace_path(checked), ignored);
  fs::remove(page_beside(trace_path(checked)), ignored);
}

fs::path page_beside(fs::path trace) { return trace += ".html"; }

}  // namespace spar
