#include "core/space/navigator.hpp"

#include <algorithm>

#include "core/base/inlining.hpp"
#include "core/base/random.hpp"

namespace spar {

// A chaser asks the same thing several times at each think, and fights that open alike do so again.
std::optional<Vec> Navigator::next_stop(const Doorways& doorways, Vec body, Vec from, Vec goal) {
  constexpr std::size_t kMostAnswers = 4096;
  if (answers_.size() <= questions_ && answers_.size() < kMostAnswers)
    answers_.assign(std::max<std::size_t>(answers_.size() * 64, 64), {});

  std::uint64_t hash = doorways.mark;
  for (const Length part : {from.x, from.y, goal.x, goal.y})
    hash = (hash + static_cast<std::uint64_t>(part.raw)) * kGoldenRatio;
  Answer& answer = answers_[static_cast<std::size_t>(hash >> 40U) & (answers_.size() - 1)];
  const Trip trip{goal, body, doorways.mark};
  if (answer.from != from || answer.trip != trip) answer = {trip, from, find_next_stop(doorways.doors, trip, from)};
  return answer.stop;
}

SPAR_COLD std::optional<Vec> Navigator::find_next_stop(const Doors& doors, const Trip& trip, Vec from) {
  ++questions_;
  const Terrain terrain{plan_, doors, trip.body, solids_.get()};
  if (terrain.is_clear(from, trip.goal)) return trip.goal;
  CornerGraph& graph = graph_for(trip.body);
  return search_for(graph, trip).next_corner({graph, terrain, doors}, from);
}

std::vector<Vec> Navigator::route(const Doorways& doorways, Vec body, Vec from, Vec goal) {
  std::vector<Vec> stops;
  while (stops.empty() || stops.back() != goal) {
    const std::optional<Vec> stop = next_stop(doorways, body, stops.empty() ? from : stops.back(), goal);
    if (!stop) return {};
    stops.push_back(*stop);
  }
  return stops;
}

CornerGraph& Navigator::graph_for(Vec body) {
  const auto known = std::ranges::find(graphs_, body, &CornerGraph::body);
  return known != graphs_.end() ? *known : graphs_.emplace_back(plan_, *solids_, body);
}

WaySearch& Navigator::search_for(CornerGraph& graph, const Trip& trip) {
  constexpr std::size_t kMostKept = 16;
  auto kept = std::ranges::find(searches_, trip, &Search::trip);
  if (kept == searches_.end()) {
    if (searches_.size() < kMostKept) searches_.emplace_back();
    kept = std::ranges::min_element(searches_, {}, &Search::used_at);
    kept->trip = trip;
    kept->search.start_over(graph, trip.goal);
  }
  kept->used_at = questions_;
  return kept->search;
}

}  // namespace spar
