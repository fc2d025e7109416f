// Where Break Escape puts rooms and doors.
#pragma once

#include <array>
#include <vector>

#include "core/space/floor_plan.hpp"

namespace spar {

SPAR_ENUM(Side, north, south, east, west);

struct Doorway {
  std::size_t to = 0;
  Side side = Side::north;
  Vec pos;
};

struct LaidRoom {
  Pixel size;
  std::array<std::vector<std::size_t>, kNames<Side>.size()> neighbours;

  // What lay_out adds. A room that nothing leads to is not placed.
  bool is_placed = false;
  Pixel corner;
  std::vector<Doorway> doorways;

  [[nodiscard]] Vec origin() const { return point(corner.x, corner.y); }
};

// Returns the rooms in the order in which they are reached.
std::vector<std::size_t> lay_out(std::vector<LaidRoom>& rooms, std::size_t start);

}  // namespace spar
