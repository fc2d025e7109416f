#include "trace/divergence.hpp"

#include "run/narration.hpp"
#include "text/numbers.hpp"
#include "trace/recorder.hpp"
#include "trace/reel.hpp"

namespace spar {
namespace {

void compare_events(const Trace& first, const Trace& second, Millis time, std::vector<Difference>& fields) {
  const std::span<const Event> a = events_between(first.events, time, time);
  const std::span<const Event> b = events_between(second.events, time, time);
  for (std::size_t index = 0; index < std::max(a.size(), b.size()); ++index) {
    const std::string in_a = index < a.size() ? narrate(first.scenario.stage, a[index]) : "none";
    const std::string in_b = index < b.size() ? narrate(second.scenario.stage, b[index]) : "none";
    if (in_a == in_b) continue;
    fields.insert(fields.begin(), {"event", in_a, in_b});
    return;
  }
}

Millis next_change(const Trace& trace, Reel& reel, Millis time) {
  const std::span<const Event> later = events_between(trace.events, time + 1_ms, kNever);
  return std::min(reel.frame_after(time), later.empty() ? kNever : later.front().time);
}

}  // namespace

std::optional<Divergence> diff_traces(const Trace& first, const Trace& second) {
  if (first.segments == second.segments && first.events == second.events && first.ends == second.ends)
    return std::nullopt;
  Reel a{first};
  Reel b{second};
  const Millis shared_end = std::min(first.ends, second.ends);
  for (Millis time; time <= shared_end; time = std::min(next_change(first, a, time), next_change(second, b, time))) {
    Divergence found{time, diff_states(first.scenario.stage, a.at(time), b.at(time))};
    compare_events(first, second, time, found.fields);
    if (!found.fields.empty()) return found;
  }
  if (first.ends == second.ends) return std::nullopt;
  return Divergence{shared_end, {{"end", format_time(first.ends), format_time(second.ends)}}};
}

std::optional<Divergence> verify_trace(const Trace& trace) {
  return diff_traces(trace, record_trace(trace.scenario, {}));
}

}  // namespace spar
