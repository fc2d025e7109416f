// An A* search outwards from one goal. It stops as soon as it can answer, and goes on from there for the next walker.
#pragma once

#include "core/space/corner_graph.hpp"

namespace spar {

// The floor as one size of body meets it, with the doors as they are.
struct Ground {
  CornerGraph& graph;
  const Terrain& terrain;
  const Doors& doors;
};

class WaySearch {
 public:
  void start_over(CornerGraph& graph, Vec goal);

  // Of the corners in sight, the one with the shortest way through it, and of equals the first.
  std::optional<Vec> next_corner(const Ground& ground, Vec from);

 private:
  // A way to a corner, from which the search has yet to go on.
  struct Lead {
    Length estimate;  // No way through it to the walker is shorter.
    Length distance;
    Length followed;  // Its links up to this length have been.
    std::int32_t corner = 0;
    bool is_unchecked = false;  // It is straight from the goal, and something may be in the way.
  };
  class Question;

  Vec goal_;
  std::vector<Length> distances_;
  std::vector<Lead> leads_;
  std::vector<Lead> promising_;
  std::vector<std::pair<Length, std::int32_t>> options_;
};

}  // namespace spar
