#include "trace/divergence.hpp"

#include "core/clock/opening.hpp"
#include "run/narration.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

std::vector<std::string> events_told(const Stage& stage, const State& state, const Events& events) {
  std::vector<std::string> told;
  for (const Event& event : events_between(events, state.time, state.time))
    told.push_back(narrate(stage, state, event));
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
    compare_events(events_told(in_a.stage, in_a.state, first.events),
                   events_told(in_b.stage, in_b.state, second.events), found.fields);
    if (!found.fields.empty()) return found;
  }
  if (first.ends == second.ends) return std::nullopt;
  return Divergence{shared_end, {{"end", format_time(first.ends), format_time(second.ends)}}};
}

Verifier::Verifier(const Trace& trace)
    : trace_(trace),
      cursor_(trace),
      fight_(start_fight(trace.scenario.stage, opening_state(trace.scenario.stage, trace.scenario.fight), &events_)) {}

void Verifier::step() {
  const Scenario& scenario = trace_.scenario;
  const Stage& stage = scenario.stage;
  events_.clear();
  const bool is_over = play_run(
      fight_, scenario,
      std::min({next_instant(fight_, scenario.script), next_change(trace_, cursor_, fight_.now()), trace_.ends}));
  const Millis now = fight_.now();
  const State& recorded = cursor_.at(now);
  Divergence found{now, trace_.format == kTraceKind.version ? diff_states(stage, recorded, fight_.state)
                                                            : diff_readings({stage, recorded}, {stage, fight_.state})};
  if (!std::ranges::equal(events_between(trace_.events, now, now), events_))
    compare_events(events_told(stage, recorded, trace_.events), events_told(stage, fight_.state, events_),
                   found.fields);
  if (found.fields.empty() && is_over != (now == trace_.ends)) {
    fight_.events = nullptr;
    if (!is_over) play_run(fight_, scenario);
    found.fields.push_back({"end", format_time(trace_.ends), format_time(fight_.now())});
  }
  is_done_ = is_over || !found.fields.empty();
  if (!found.fields.empty()) divergence_ = std::move(found);
}

std::optional<Divergence> verify_trace(const Trace& trace) {
  Verifier verifier{trace};
  while (!verifier.is_done()) verifier.step();
  return verifier.divergence();
}

}  // namespace spar
