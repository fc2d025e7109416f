#include "golden/trace_check.hpp"

#include "golden/corrections.hpp"
#include "golden/failure_trace.hpp"
#include "golden/format.hpp"
#include "golden/selection.hpp"
#include "trace/cursor.hpp"

namespace spar {

std::string compare_with_golden(const fs::path& scenario, const LoadOptions& options, Trace& trace) {
  if (trace.scenario.golden.is_none || !enclosing_scenarios_folder(scenario)) return "";
  try {
    const Suite suite = discover_suite({scenario}, std::nullopt);
    const auto chosen = std::ranges::find(options.overrides, kCasePath, &Override::path);
    const auto found = std::ranges::find_if(suite.cases, [&](const Case& each) {
      return chosen == options.overrides.end() || each.chosen.name == chosen->value->text;
    });
    if (found == suite.cases.end() || !has_golden(*found)) return "";
    const SourcePtr golden = read_text_file(found->golden(), kLargestGolden);
    const Run run{.state = last_state(trace), .events = trace.events, .snapshots = trace.snapshots};
    const std::string actual = render_golden(trace.scenario.stage, run, format_named_by(golden->text));
    const std::string expected = with_corrections(golden->text, actual);
    if (expected == actual) return "";
    const GoldenDiff diff = diff_goldens(expected, actual);
    trace.mismatches = mismatches_in(expected, diff, trace.snapshots);
    return diff.report;
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace spar
