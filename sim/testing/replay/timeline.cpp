#include "replay/timeline.hpp"

#include <algorithm>

#include "core/clock/opening.hpp"

namespace spar {
namespace {

void cut_short(std::vector<Span>& spans, Millis time) {
  if (!spans.empty()) spans.back().to = std::min(spans.back().to, time);
}

void end_latest(std::vector<Span>& spans, std::int32_t subject, Millis time) {
  const auto latest = std::ranges::find(spans.rbegin(), spans.rend(), subject, &Span::subject);
  if (latest != spans.rend()) latest->to = std::min(latest->to, time);
}

}  // namespace

Timeline::Timeline(const Stage& stage) { add_newcomers(opening_state(stage)); }

void Timeline::add_newcomers(const State& state) {
  for (const ActorId id : IdRange<ActorId>{lanes_.count(), state.actors.count()}) {
    const Actor& actor = state.actors[id];
    lanes_.add({.health = {{std::max(state.time, 0_ms), actor.hp}}, .most_hp = actor.max_hp});
  }
}

void Timeline::extend(const Stage& stage, const Events& events, const StateAt& state_at) {
  for (; seen_ < events.size(); ++seen_) add(stage, events[seen_], state_at);
}

void Timeline::add(const Stage& stage, const Event& event, const StateAt& state_at) {
  const Millis now = event.time;
  if (event.kind == EventKind::wave || std::max(event.actor.raw, event.target.raw) >= lanes_.count())
    add_newcomers(state_at(now));
  if (std::max(event.actor.raw, event.target.raw) >= lanes_.count()) return;  // Only in a forged trace.
  if (const ActorId id = whose_health_changed(event)) lanes_[id].health.push_back({now, event.hp});
  Lane& lane = lanes_[event.actor];
  switch (event.kind) {
    case EventKind::use: {
      const Ability& ability = stage.rules.abilities[{event.subject}];
      Measures waits{ability.cooldown.fixed, ability.windup.fixed, ability.telegraph.fixed};
      if (ability.cooldown.expression || ability.windup.expression || ability.telegraph.expression) {
        if (const State& state = state_at(now); state.actors.holds(event.actor))
          waits = state.actors[event.actor].press.measures;
      }
      lane.of(SpanKind::windup).push_back({now, now + waits.windup, event.subject});
      lane.of(SpanKind::telegraph).push_back({now, now + std::min(waits.telegraph, waits.windup), event.subject});
      lane.of(SpanKind::cooldown).push_back({now, now + waits.cooldown, event.subject});
      break;
    }
    case EventKind::abandoned:
    case EventKind::interrupted:
      cut_short(lane.of(SpanKind::windup), now);
      cut_short(lane.of(SpanKind::telegraph), now);
      break;
    case EventKind::buffed:
      lane.of(SpanKind::buff)
          .push_back({now, event.amount > 0 ? now + Wait::held(number(event.amount)) : kNever, event.subject});
      break;
    case EventKind::buff_ended: end_latest(lane.of(SpanKind::buff), event.subject, now); break;
    case EventKind::rescaled: lane.most_hp = std::max(lane.most_hp, event.amount); break;
    case EventKind::wave: waves_.push_back(now); break;
    case EventKind::vanished: lane.health.push_back({now, 0}); break;
    case EventKind::hit: lane.marks.push_back({now, MarkKind::hit}); break;
    case EventKind::damaged:
      if (event.target && event.target != event.actor) lanes_[event.target].marks.push_back({now, MarkKind::hit});
      break;
    case EventKind::miss:
    case EventKind::fumbled: lane.marks.push_back({now, MarkKind::miss}); break;
    case EventKind::refused: lane.marks.push_back({now, MarkKind::refusal}); break;
    case EventKind::knockout:
      cut_short(lane.of(SpanKind::buff), now);
      lane.marks.push_back({now, MarkKind::knockout});
      break;
    default: break;
  }
}

std::vector<ActorId> Timeline::busiest_first() const {
  std::vector<ActorId> order;
  for (const ActorId id : lanes_.ids()) order.push_back(id);
  std::ranges::stable_partition(order, [this](ActorId id) {
    return id == kPlayer || lanes_[id].health.size() > 1 || !lanes_[id].spans[index_of(SpanKind::windup)].empty();
  });
  return order;
}

}  // namespace spar
