#include "replay/comparison.hpp"

#include "run/narration.hpp"

namespace spar {
namespace {

std::optional<Divergence> first_other_event(const Recording& a, const Recording& b) {
  const auto line = [](const Recording& run, const Event& event) {
    return event_line(run.trace.scenario.stage, run.last, event);
  };
  const auto [in_a, in_b] =
      std::ranges::mismatch(a.trace.events, b.trace.events,
                            [&](const Event& first, const Event& second) { return line(a, first) == line(b, second); });
  const bool has_a = in_a != a.trace.events.end();
  const bool has_b = in_b != b.trace.events.end();
  if (!has_a && !has_b) return std::nullopt;
  return Divergence{std::min(has_a ? in_a->time : kNever, has_b ? in_b->time : kNever),
                    {{"event", has_a ? line(a, *in_a) : "none", has_b ? line(b, *in_b) : "none"}}};
}

}  // namespace

RunComparison compare_runs(const Recording& a, const Recording& b) {
  const Stage& stage_a = a.trace.scenario.stage;
  const Stage& stage_b = b.trace.scenario.stage;
  RunComparison found{.first = diff_traces(a.trace, b.trace), .setups = diff_stages(stage_a, stage_b)};
  if (!found.first) return found;
  found.endings = diff_readings({stage_a, a.last}, {stage_b, b.last});
  if (found.first->fields.front().field != "event") found.first_event = first_other_event(a, b);
  return found;
}

ActorId namesake_of(const Stage& stage, const Actor& actor, const Stage& other_stage, const State& other) {
  const ArchetypeId archetype = other_stage.archetypes.find(stage.archetype_of(actor).name);
  return archetype ? find_actor(other, {archetype, actor.name.number}) : ActorId{};
}

}  // namespace spar
