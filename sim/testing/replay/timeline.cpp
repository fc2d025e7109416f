#include "replay/timeline.hpp"

#include <algorithm>

namespace spar {
namespace {

void cut_short(std::vector<Span>& spans, Millis time) {
  if (!spans.empty()) spans.back().to = std::min(spans.back().to, time);
}

}  // namespace

Timeline::Timeline(const Stage& stage) {
  for (const ActorSpec& actor : stage.actors) lanes_.add({.health = {{0_ms, actor.hp}}});
}

void Timeline::extend(const Stage& stage, const Events& events) {
  for (; seen_ < events.size(); ++seen_) add(stage, events[seen_]);
}

void Timeline::add(const Stage& stage, const Event& event) {
  if (const ActorId id = whose_health_changed(event)) lanes_[id].health.push_back({event.time, event.hp});
  Lane& lane = lanes_[event.actor];
  const Millis now = event.time;
  switch (event.kind) {
    case EventKind::use: {
      const Ability& ability = stage.rules.abilities[{event.subject}];
      lane.of(SpanKind::windup).push_back({now, now + ability.windup, event.subject});
      lane.of(SpanKind::telegraph).push_back({now, now + std::min(ability.telegraph, ability.windup), event.subject});
      lane.of(SpanKind::cooldown).push_back({now, now + ability.cooldown, event.subject});
      break;
    }
    case EventKind::abandoned:
    case EventKind::interrupted:
      cut_short(lane.of(SpanKind::windup), now);
      cut_short(lane.of(SpanKind::telegraph), now);
      break;
    case EventKind::buffed: lane.of(SpanKind::buff).push_back({now, now + Millis{event.amount}, event.subject}); break;
    case EventKind::hit: lane.marks.push_back({now, MarkKind::hit}); break;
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
