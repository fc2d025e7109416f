// Shortest paths, over the corners of the solids. Its answers depend only on their arguments; it keeps what it has
// worked out only to save time, so it is no part of the state.
#pragma once

#include <optional>

#include "core/space/collision.hpp"

namespace spar {

class Navigator {
 public:
  explicit Navigator(const FloorPlan& plan) : plan_(plan) {}

  // Where to head in a straight line: the goal, or a corner on the way. None if there is no way.
  std::optional<Vec> next_stop(const Doors& doors, Vec body, Vec from, Vec goal);
  // Every stop, the goal last; empty if there is no way.
  std::vector<Vec> route(const Doors& doors, Vec body, Vec from, Vec goal);

 private:
  struct Link {
    std::size_t to = 0;
    Length length;
    bool meets_door = false;
  };

  struct Corner {
    Vec pos;
    bool falls;            // Whether the diagonal through its solid goes down to the right.
    Length linked_within;  // Its links are complete up to this length.

    std::vector<Link> links;
  };

  struct Graph {
    Vec body;
    std::vector<Corner> corners;
  };

  // How far each corner is from one goal, for those whose way is no longer than the horizon.
  struct Field {
    Vec body;
    Vec goal;
    Doors doors;
    Length horizon;
    std::vector<Length> distances;
  };

  Graph& graph_for(Vec body);
  const std::vector<Link>& links_of(Graph& graph, std::size_t corner, Length horizon) const;
  const Field& field_for(const Doors& doors, Vec body, Vec goal, Length horizon);
  std::optional<Vec> best_corner(const Field& field, Vec from);
  void measure(Field& field);

  const FloorPlan& plan_;
  std::vector<Graph> graphs_;
  std::vector<Field> fields_;  // The latest used is first.
};

}  // namespace spar
