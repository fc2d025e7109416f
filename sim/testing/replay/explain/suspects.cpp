// What bears on a failed check: misses, hits, and whoever should have done something by then.
#include <fmt/format.h>

#include "replay/explain/explainer.hpp"
#include "run/narration.hpp"
#include "run/reasons.hpp"
#include "text/numbers.hpp"

namespace spar {
namespace {

// The last few before the failure, the latest first.
template <class Counts>
std::vector<std::size_t> latest_events(const Events& events, const Failure& failure, const Counts& counts) {
  constexpr std::size_t kMostOfAKind = 3;
  std::vector<std::size_t> places;
  for (std::size_t end = std::min(static_cast<std::size_t>(failure.events_before), events.size());
       end > 0 && places.size() < kMostOfAKind; --end) {
    if (counts(events[end - 1])) places.push_back(end - 1);
  }
  return places;
}

bool tells_of_harm(std::string_view path) {
  return path.ends_with(".hp") || path.ends_with(".ko") || path.ends_with(".shield") || path == "hud.hearts";
}

}  // namespace

// An attack that hits one foe and falls short of another has no event to say so. Nor has one that spares a teammate.
Insight Explainer::of_near_miss(const Failure& failure, ActorId spared, bool is_by_teammate) {
  const std::vector<std::size_t> latest = latest_events(trace_.events, failure, [&](const Event& event) {
    const bool is_impact = event.kind == EventKind::hit || event.kind == EventKind::miss;
    return is_impact && subject_kind(event) == SubjectKind::ability && event.actor != spared &&
           (last_.actors[event.actor].team == last_.actors[spared].team) == is_by_teammate;
  });
  if (latest.empty()) return {};
  const Millis time = trace_.events[latest.front()].time;
  const std::optional<NearMiss> miss = witness_instant(trace_.scenario, state_before(time), spared).near_miss;
  if (!miss) return {};
  const Topic ability{SubjectKind::ability, miss->ability.raw};
  return {{{.text = fmt::format("{} {}'s {} does not {} {}", format_time(time), called(stage_, last_, miss->why.actor),
                                name_of(stage_, ability), miss->why.kind == WhyKind::spared ? "hit" : "reach",
                                called(stage_, last_, spared)),
            .parts = {{.text = to_text(stage_, last_, miss->why), .rule = rule_of(stage_, ability)}},
            .time = time}},
          {miss->sketch}};
}

// The attacks that have left no event about the one whom they did not hit.
Insight Explainer::of_unseen_misses(const Failure& failure, ActorId spared) {
  Insight found = of_near_miss(failure, spared, false);
  const std::vector<std::size_t> shots = latest_events(trace_.events, failure, [&](const Event& event) {
    return event.kind == EventKind::shot && last_.actors[event.actor].team != last_.actors[spared].team;
  });
  if (!shots.empty()) found.append(of_stray_shot(trace_.events[shots.front()], spared, failure.time));
  return found.lines.empty() ? of_near_miss(failure, spared, true) : found;
}

// The latest of each kind is open, and the only one that is drawn.
Insight Explainer::of_latest_events(const Failure& failure, ActorId named, bool is_of_harm) {
  const auto is_setback = [&](const Event& event) {
    if (!can_be_explained(event) && event.kind != EventKind::refused) return false;
    return !named || !is_of_harm || last_.actors[event.actor].team != last_.actors[named].team;
  };
  const auto is_its_harm = [&](const Event& event) {
    const ActorId hurt = whose_health_changed(event);
    return is_of_harm && hurt && (!named || hurt == named);
  };
  Insight found;
  for (const auto& places :
       {latest_events(trace_.events, failure, is_setback), latest_events(trace_.events, failure, is_its_harm)}) {
    for (const std::size_t place : places) {
      Insight told = of_events({&place, 1});
      told.lines.front().is_folded = place != places.front();
      if (place != places.front()) told.sketches.clear();
      found.append(told);
    }
  }
  return found;
}

Insight Explainer::of_suspects(const Failure& failure, ActorId named) {
  const bool is_of_harm = !named || tells_of_harm(failure.path);
  Insight found = named && is_of_harm ? of_unseen_misses(failure, named) : Insight{};
  found.append(of_latest_events(failure, named, is_of_harm));
  const std::vector<Why> hold_ups = hold_ups_for(stage_, cursor_.at(failure.time), failure.path);
  const bool is_up_to_the_player =
      named != kPlayer && (stage_.player().controller == Controller::policy || (named && is_of_harm));
  if (found.lines.empty() && is_up_to_the_player && std::ranges::count(hold_ups, kPlayer, &Why::actor) == 0)
    found = of_actor(kPlayer, failure.time);
  for (const Why& why : hold_ups) found.append(of_actor(why.actor, failure.time));
  return found.lines.empty() && named ? of_actor(named, failure.time) : found;
}

Insight Explainer::of_failure(const Failure& failure) {
  const std::string_view path = failure.path;
  const ActorId named = path == "hud.hearts" ? kPlayer : actor_in_path(stage_, last_, path);
  const StatId stat = stat_in_path(stage_, path);
  Insight found = named && stat ? of_stat(named, stat, failure.time) : of_suspects(failure, named);
  return {{{.text = fmt::format("{} {} is {}, expected {}", format_time(failure.time), path, failure.actual,
                                failure.expected),
            .parts = std::move(found.lines),
            .time = failure.time}},
          std::move(found.sketches)};
}

}  // namespace spar
