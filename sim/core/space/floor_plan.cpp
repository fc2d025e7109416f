#include "core/space/floor_plan.hpp"

#include <algorithm>

namespace spar {

RoomId FloorPlan::room_at(Vec spot) const {
  RoomId nearest;
  std::int64_t least = 0;
  for (const RoomId id : rooms.ids()) {
    const std::int64_t gap = farness(rooms[id].floor.nearest_to(spot) - spot);
    if (nearest && gap >= least) continue;
    nearest = id;
    least = gap;
  }
  return nearest;
}

// Sweeps down the floor in strips. A wall that carries on from the strip above only grows, which keeps the boxes few.
std::vector<Box> walls_around(const FloorPlan& plan) {
  std::vector<Box> open;
  for (const Room& room : plan.rooms) open.push_back(room.floor);
  for (const DoorSpec& door : plan.doors) open.push_back(door.passage);
  if (open.empty()) return {};
  std::ranges::stable_sort(open, {}, [](const Box& box) { return box.low.x; });

  const Length edge = kFloorEdge + kLongestReach;
  std::vector<Length> levels{-edge, edge};
  for (const Box& box : open) levels.insert(levels.end(), {box.low.y, box.high.y});
  std::ranges::sort(levels);
  levels.erase(std::ranges::unique(levels).begin(), levels.end());

  std::vector<Box> walls;
  for (std::size_t strip = 0; strip + 1 < levels.size(); ++strip) {
    const Length top = levels[strip];
    const auto add_wall = [&](Length left, Length right) {
      if (left >= right) return;
      const auto above = std::ranges::find_if(
          walls, [&](const Box& wall) { return wall.low.x == left && wall.high == Vec{right, top}; });
      (above != walls.end() ? *above : walls.emplace_back(Box{.low = {left, top}})).high = {right, levels[strip + 1]};
    };
    Length reached = -edge;
    for (const Box& box : open) {
      if (box.low.y > top || box.high.y <= top) continue;
      add_wall(reached, box.low.x);
      reached = std::max(reached, box.high.x);
    }
    add_wall(reached, edge);
  }
  return walls;
}

}  // namespace spar
