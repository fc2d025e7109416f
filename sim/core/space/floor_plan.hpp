// Rooms, doors and everything solid. With none of them, the world is an open floor.
#pragma once

#include <string>

#include "core/base/table.hpp"
#include "core/space/geometry.hpp"

namespace spar {

// Two boxes that only touch do not overlap.
struct Box {
  Vec low;
  Vec high;
  SPAR_FIELDS(Box, low, high);

  static constexpr Box around(Vec centre, Vec size) { return {centre - size / 2, centre + size / 2}; }
  static constexpr Box spanning(Vec a, Vec b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  [[nodiscard]] constexpr Vec centre() const { return (low + high) / 2; }
  [[nodiscard]] constexpr Vec size() const { return high - low; }
  // Where the centre of a body of this size would overlap the box.
  [[nodiscard]] constexpr Box widened_for(Vec body) const { return {low - body / 2, high + body / 2}; }
  [[nodiscard]] constexpr Box joined(const Box& other) const {
    return {spanning(low, other.low).low, spanning(high, other.high).high};
  }
  [[nodiscard]] constexpr bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
  [[nodiscard]] constexpr bool encloses(Vec spot) const { return overlaps({spot, spot}); }
  [[nodiscard]] constexpr Vec nearest_to(Vec spot) const {
    return {std::clamp(spot.x, low.x, high.x), std::clamp(spot.y, low.y, high.y)};
  }
};

struct Room {
  std::string name;
  std::string label;
  Box rect;
  Box floor;  // The rectangle without its walls.
  SPAR_FIELDS(Room, name, label, rect, floor);
};

struct DoorSpec {
  std::string name;
  std::array<RoomId, 2> between;
  Vec pos;      // What reach is measured to.
  Box passage;  // From one floor to the other. It is solid while the door is closed.
  bool starts_open = false;
  LockId lock;
  ItemId key;
  std::string code;
  SPAR_FIELDS(DoorSpec, name, between, pos, passage, starts_open, lock, key, code);
};

struct Door {
  bool is_open = false;
  std::int32_t wrong_tries = 0;
  bool opens_at_once = false;  // For whoever opens doors: it has no lock, or they hold its key or a pick.
  SPAR_FIELDS(Door, is_open, wrong_tries, opens_at_once);
};

using Doors = Table<DoorId, Door>;

struct FloorPlan {
  Table<RoomId, Room> rooms;
  Table<DoorId, DoorSpec> doors;
  std::vector<Box> solids;  // Furniture, and all that is neither a floor nor a passage.
  SPAR_FIELDS(FloorPlan, rooms, doors, solids);

  [[nodiscard]] bool is_open_floor() const { return solids.empty(); }
  // The one whose floor is nearest, so that someone in a doorway is in a room too.
  [[nodiscard]] RoomId room_at(Vec spot) const;
};

// Boxes that cover everything around the floors and passages.
std::vector<Box> walls_around(const FloorPlan& plan);

}  // namespace spar
