// Shortest paths, over the corners of the solids. Its answers depend only on their arguments; it keeps what it has
// worked out only to save time, so it is no part of the state.
#pragma once

#include <memory>

#include "core/space/doorways.hpp"
#include "core/space/way_search.hpp"

namespace spar {

class Navigator {
 public:
  explicit Navigator(const FloorPlan& plan) : plan_(plan), solids_(std::make_shared<BoxTree>(solids_of(plan))) {}

  [[nodiscard]] const BoxTree& solids() const { return *solids_; }

  // Where to head in a straight line: the goal, or a corner on the way. None if there is no way.
  std::optional<Vec> next_stop(const Doorways& doorways, Vec body, Vec from, Vec goal);

  // Every stop, the goal last; empty if there is no way.
  std::vector<Vec> route(const Doorways& doorways, Vec body, Vec from, Vec goal);

 private:
  struct Trip {
    Vec goal;
    Vec body{{-1}, {-1}};
    std::uint64_t doors = 0;
    bool operator==(const Trip&) const = default;
  };
  struct Search {
    Trip trip;
    std::uint64_t used_at = 0;
    WaySearch search;
  };
  struct Answer {
    Trip trip;
    Vec from;
    std::optional<Vec> stop;
  };

  std::optional<Vec> find_next_stop(const Doors& doors, const Trip& trip, Vec from);
  CornerGraph& graph_for(Vec body);
  WaySearch& search_for(CornerGraph& graph, const Trip& trip);

  const FloorPlan& plan_;
  std::shared_ptr<const BoxTree> solids_;  // The graphs point to it.
  std::vector<CornerGraph> graphs_;
  std::vector<Search> searches_;
  std::vector<Answer> answers_;  // A hash table, in which the latest answer takes the place.
  std::uint64_t questions_ = 0;  // That it had no answer to.
};

}  // namespace spar
