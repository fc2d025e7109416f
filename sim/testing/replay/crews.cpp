#include "replay/crews.hpp"

#include <map>

namespace spar {
namespace {

Lane merged_lanes(const Timeline& timeline, const std::vector<ActorId>& members) {
  Lane all;
  std::vector<HealthPoint> changes;
  for (const ActorId id : members) {
    const Lane& lane = timeline.lane(id);
    for (std::size_t kind = 0; kind < all.spans.size(); ++kind)
      all.spans[kind].insert(all.spans[kind].end(), lane.spans[kind].begin(), lane.spans[kind].end());
    all.marks.insert(all.marks.end(), lane.marks.begin(), lane.marks.end());
    for (Health before = 0; const HealthPoint& point : lane.health)
      changes.push_back({point.time, point.hp - std::exchange(before, point.hp)});
  }
  for (std::vector<Span>& spans : all.spans) std::ranges::stable_sort(spans, {}, &Span::from);
  std::ranges::stable_sort(all.marks, {}, &Mark::time);
  std::ranges::stable_sort(changes, {}, &HealthPoint::time);
  for (Health total = 0; const HealthPoint& change : changes) {
    all.health.push_back({change.time, total += change.hp});
    all.most_hp = std::max(all.most_hp, total);
  }
  return all;
}

}  // namespace

std::vector<Crew> crews_of(const Stage& stage, const State& last, const Timeline& timeline) {
  std::vector<Crew> crews;
  std::map<std::pair<std::int32_t, std::int32_t>, std::size_t> places;
  for (const ActorId id : timeline.busiest_first()) {
    const Actor& actor = last.actors[id];
    std::size_t place = crews.size();
    if (id != kPlayer && timeline.lanes() > kMostSeenApart)
      place = places.try_emplace({actor.team.raw, stage.archetype_of(actor).kit.raw}, place).first->second;
    if (place == crews.size()) crews.push_back({stage.shown(actor.name)});
    crews[place].members.push_back(id);
  }
  for (Crew& crew : crews) {
    if (crew.members.size() == 1) continue;
    std::ranges::sort(crew.members, {}, &ActorId::raw);
    const Actor& first = last.actors[crew.members.front()];
    const bool are_alike = std::ranges::all_of(
        crew.members, [&](ActorId id) { return last.actors[id].name.archetype == first.name.archetype; });
    crew.name = are_alike ? stage.shown({first.name.archetype}) : stage.kit_of(first).name;
    crew.lane = merged_lanes(timeline, crew.members);
  }
  return crews;
}

Box ground_in_use(const Stage& stage, const State& state) {
  if (stage.plan.rooms.size() == 1) return stage.plan.rooms.front().rect;
  Box ground = Box::around(state.actors[kPlayer].pos, point(60, 60));
  for (const Actor& actor : state.actors) {
    if (actor.stands()) ground = ground.joined(Box::around(actor.pos, point(60, 60)));
  }
  return ground;
}

std::int32_t standing_among(const State& state, const std::vector<ActorId>& actors) {
  return static_cast<std::int32_t>(
      std::ranges::count_if(actors, [&](ActorId id) { return state.actors.holds(id) && state.actors[id].stands(); }));
}

}  // namespace spar
