#include "trace/divergence.hpp"

#include "run/narration.hpp"
#include "text/numbers.hpp"
#include "trace/cursor.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

std::vector<std::string> events_told(const Trace& trace, const State& state) {
  std::vector<std::string> told;
  for (const Event& event : events_between(trace.events, state.time, state.time))
    told.push_back(narrate(trace.scenario.stage, state, event));
  return told;
}

void compare_events(const std::vector<std::string>& first, const std::vector<std::string>& second,
                    std::vector<Difference>& fields) {
  if (first == second) return;
  const auto [a, b] = std::ranges::mismatch(first, second);
  fields.insert(fields.begin(), {"event", a != first.end() ? *a : "none", b != second.end() ? *b : "none"});
}

Millis next_change(const Trace& trace, TraceCursor& cursor, Millis time) {
  const std::span<const Event> later = events_between(trace.events, time + 1_ms, kNever);
  return std::min(cursor.frame_after(time), later.empty() ? kNever : later.front().time);
}

}  // namespace

std::optional<Divergence> diff_traces(const Trace& first, const Trace& second) {
  if (first.segments == second.segments && first.events == second.events && first.ends == second.ends)
    return std::nullopt;
  TraceCursor a{first};
  TraceCursor b{second};
  const Millis shared_end = std::min(first.ends, second.ends);
  for (Millis time; time <= shared_end; time = std::min(next_change(first, a, time), next_change(second, b, time))) {
    const StateView in_a{first.scenario.stage, a.at(time)};
    const StateView in_b{second.scenario.stage, b.at(time)};
    Divergence found{time, first.format == second.format ? diff_states(in_a.stage, in_a.state, in_b.state)
                                                         : diff_readings(in_a, in_b)};
    compare_events(events_told(first, in_a.state), events_told(second, in_b.state), found.fields);
    if (!found.fields.empty()) return found;
  }
  if (first.ends == second.ends) return std::nullopt;
  return Divergence{shared_end, {{"end", format_time(first.ends), format_time(second.ends)}}};
}

std::optional<Divergence> verify_trace(const Trace& trace) {
  return diff_traces(trace, record_trace(trace.scenario, {}));
}

}  // namespace spar
