#include "replay/explain/explainer.hpp"

#include <fmt/format.h>

#include "core/clock/opening.hpp"
#include "replay/explain/conduct.hpp"
#include "replay/explain/workings.hpp"
#include "replay/inspection.hpp"
#include "run/narration.hpp"
#include "text/numbers.hpp"
#include "trace/recorder.hpp"

namespace spar {
namespace {

constexpr std::size_t kLongestChain = 24;

// From the damage that the steps came to, down to the health lost.
void add_toll(const Stage& stage, const Deed& deed, const Event& event, Explanations& lines) {
  const Rules& rules = stage.rules;
  const auto points = [&](Health amount) { return decimal_text(amount, rules.decimals); };
  if (deed.steps.empty()) {
    lines.push_back({.text = points(event.amount) + " from the script"});
  } else if (HealthScale{rules.decimals}.in_points(event.amount) != deed.steps.back().amount) {
    lines.push_back({.text = "rounded = " + points(event.amount)});
  }
  const Health past_shield = event.amount - event.absorbed;
  if (event.absorbed > 0)
    lines.push_back({.text = fmt::format("-{} taken by the shield = {}", points(event.absorbed), points(past_shield))});
  if (past_shield > deed.lost) {
    const std::string reason =
        deed.undying_by.id < 0 ? "more than it had to lose" : "since it is undying" + by_text(stage, deed.undying_by);
    lines.push_back({.text = fmt::format("-{} {} = {}", points(past_shield - deed.lost), reason, points(deed.lost)),
                     .rule = rule_of(stage, deed.undying_by)});
  }
  lines.push_back({.text = fmt::format("{} health lost: {} to {}", points(deed.lost), points(event.hp + deed.lost),
                                       points(event.hp))});
}

}  // namespace

Explainer::Explainer(const Trace& trace)
    : recorded_anew_(trace.format == kTraceKind.version ? std::nullopt
                                                        : std::optional{record_trace(trace.scenario, {})}),
      trace_(recorded_anew_ ? *recorded_anew_ : trace),
      stage_(trace_.scenario.stage),
      cursor_(trace_),
      last_(last_state(trace_)) {}

State Explainer::state_before(Millis time) {
  return time > 0_ms ? cursor_.at(time - 1_ms) : opening_state(stage_, trace_.scenario.fight);
}

const Testimony& Explainer::testimony_at(Millis time) {
  if (const auto known = testimonies_.find(time); known != testimonies_.end()) return known->second;
  Testimony testimony = witness_instant(trace_.scenario, state_before(time));
  if (!std::ranges::equal(testimony.events, events_between(trace_.events, time, time)) ||
      testimony.after != cursor_.at(time))
    throw BadValue("This cannot be explained: today's rules play " + format_time(time) + " differently.");
  return testimonies_.emplace(time, std::move(testimony)).first->second;
}

Fight Explainer::fight_at(Millis time) { return start_fight(stage_, cursor_.at(time), nullptr, Pace::reference); }

Explanation Explainer::line_of(const Event& event) const {
  return {.text = event_line(stage_, last_, event), .time = event.time};
}

void Explainer::add_event(std::size_t place, Insight& insight) {
  constexpr std::size_t kMostTestimonies = 64;
  if (testimonies_.size() > kMostTestimonies) testimonies_.clear();
  const Event& event = trace_.events.at(place);
  const Testimony& testimony = testimony_at(event.time);
  const auto place_in_instant = &event - events_between(trace_.events, event.time, event.time).data();
  const Observation& seen = testimony.observations[static_cast<std::size_t>(place_in_instant)];

  Explanation line = line_of(event);
  line.parts = seen.reasons;
  if (event.kind == EventKind::refused) line.parts.push_back({.text = std::string{explain(event.reason)}});
  if (seen.deed) {
    const Deed& deed = testimony.deeds[*seen.deed];
    if (deed.result.kind == EffectKind::damage) {
      line.parts = deed.workings;
      add_toll(stage_, deed, event, line.parts);
    }
    if (Explanations causes = causes_of(testimony, deed, kLongestChain); !causes.empty())
      line.parts.push_back({"caused by, from the first", std::move(causes)});
  }
  insight.lines.push_back(std::move(line));
  if (seen.sketch) insight.sketches.push_back(*seen.sketch);
}

Insight Explainer::of_events(std::span<const std::size_t> places) {
  Insight insight;
  for (const std::size_t place : places) add_event(place, insight);
  return insight;
}

Insight Explainer::of_actor(ActorId id, Millis time) {
  Fight copy = fight_at(time);
  if (!copy.state.actors.holds(id)) return {.lines = {{.text = called(stage_, last_, id) + " has not joined yet"}}};
  return explain_conduct(copy, id);
}

Insight Explainer::of_stat(ActorId id, StatId stat, Millis time) {
  Fight copy = fight_at(time);
  return copy.state.actors.holds(id) ? Insight{.lines = {Workings{copy}.of_stat(id, stat)}} : of_actor(id, time);
}

Insight Explainer::of_instant(Millis time) {
  Insight insight;
  for (const Failure& failure : trace_.failures) {
    if (failure.time == time) insight.append(of_failure(failure));
  }
  const std::span<const Event> events = events_between(trace_.events, time, time);
  for (const Event& event : events) add_event(static_cast<std::size_t>(&event - trace_.events.data()), insight);
  if (events.empty()) {
    const std::span<const Event> earlier = events_between(trace_.events, 0_ms, time);
    insight.lines.push_back(
        {.text = "nothing happens at " + format_time(time) +
                 (earlier.empty() ? "" : "; the latest event was at " + format_time(earlier.back().time))});
  }
  Fight copy = fight_at(time);
  for (const ActorId id : copy.state.actors.ids()) {
    if (stage_.cast.holds(id) || copy.state.actors[id].stands()) insight.append(explain_conduct(copy, id));
  }
  return insight;
}

ActorId actor_in_path(const Stage& stage, const State& state, std::string_view path) {
  if (path.starts_with("player.")) return kPlayer;
  ActorId found;
  for (const ActorId id : state.npcs()) {
    if (path.starts_with("npcs." + name_of(stage, state, id) + ".")) found = id;
  }
  return found;
}

StatId stat_in_path(const Stage& stage, std::string_view path) {
  const std::size_t field = path.rfind('.') + 1;
  return path.ends_with(".max_hp") || path.substr(0, field).ends_with(".stats.")
             ? stage.rules.stats.find(path.substr(field))
             : StatId{};
}

}  // namespace spar
