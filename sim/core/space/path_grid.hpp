// Paths from cell to cell, as games find them. They are near the shortest, and can brush against a solid.
#pragma once

#include "core/space/collision.hpp"

namespace spar {

struct GridRules {
  Length cell;       // Zero if there is no grid. [0, 0] is a corner of one.
  Vec padding;       // A cell is blocked if it overlaps a solid that is this much larger on each side.
  Length clearance;  // A line of sight is three lines: one through the centres, and one this far to either side.
  Length margin;     // They must all pass this far from every solid.
  SPAR_FIELDS(GridRules, cell, padding, clearance, margin);
};

class PathGrid {
 public:
  PathGrid(const GridRules& rules, const FloorPlan& plan, const Doors& doors, const BoxTree* solids)
      : rules_(rules), plan_(plan), doors_(doors), solids_(solids) {}

  [[nodiscard]] bool sees(Vec from, Vec to) const;
  // The centre of the spot's cell, or of a free one close by. Failing that, the spot itself.
  [[nodiscard]] Vec free_cell_near(Vec spot) const;
  // The centre of each cell on the way, both ends included. Empty if there is no way near `area`, or that is huge.
  [[nodiscard]] std::vector<Vec> cells_between(Vec from, Vec to, const Box& area) const;
  // Without the stops that can be seen past.
  [[nodiscard]] std::vector<Vec> straightened(std::span<const Vec> path) const;

 private:
  const GridRules& rules_;
  const FloorPlan& plan_;
  const Doors& doors_;
  const BoxTree* solids_;
};

}  // namespace spar
