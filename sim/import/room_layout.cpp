#include "import/room_layout.hpp"

#include <algorithm>

namespace spar {
namespace {

constexpr Pixel kGrid{160, 128};
constexpr std::int32_t kBackWall = 64;  // A room's top lies over the foot of the room to its north.

constexpr std::int32_t cell_of(std::int32_t position, std::int32_t cell) {
  return position / cell - (position % cell < 0 ? 1 : 0);
}
constexpr std::int32_t on_grid(std::int32_t position, std::int32_t cell) { return cell_of(position, cell) * cell; }
constexpr bool is_odd_cell(Pixel spot) { return (cell_of(spot.x, kGrid.x) + cell_of(spot.y, kGrid.y)) % 2 != 0; }
constexpr bool is_north_or_south(Side side) { return side == Side::north || side == Side::south; }

Pixel footprint_of(const LaidRoom& room) { return {room.size.x, room.size.y - kBackWall}; }

// Centred, then shifted if the first or the last would share less than a cell of wall.
std::int32_t start_of_row(std::int32_t wall, std::int32_t wall_length, const std::vector<std::int32_t>& lengths,
                          std::int32_t cell) {
  std::int32_t total = 0;
  for (const std::int32_t length : lengths) total += length;
  const auto shared = [&](std::int32_t from, std::int32_t length) {
    return std::min(from + length, wall + wall_length) - std::max(from, wall);
  };
  std::int32_t start = on_grid(wall + (wall_length - total) / 2, cell);
  if (shared(start, lengths.front()) < cell) start = on_grid(wall - lengths.front() + cell, cell);
  if (shared(start + total - lengths.back(), lengths.back()) < cell)
    start = on_grid(wall + wall_length - total - lengths.back() + cell, cell);
  return start;
}

void place_beside(const LaidRoom& room, Side side, const std::vector<LaidRoom*>& others) {
  std::int32_t Pixel::* const along = is_north_or_south(side) ? &Pixel::x : &Pixel::y;
  std::int32_t Pixel::* const away = is_north_or_south(side) ? &Pixel::y : &Pixel::x;
  std::vector<std::int32_t> lengths;
  for (const LaidRoom* const other : others) lengths.push_back(footprint_of(*other).*along);
  const std::int32_t spare = is_north_or_south(side) && is_odd_cell(room.corner) ? room.size.x - lengths.front() : 0;
  std::int32_t next = others.size() == 1
                          ? on_grid(room.corner.*along + spare, kGrid.*along)
                          : start_of_row(room.corner.*along, footprint_of(room).*along, lengths, kGrid.*along);
  for (LaidRoom* const other : others) {
    const bool is_before = side == Side::north || side == Side::west;
    other->corner.*away = on_grid(
        room.corner.*away + (is_before ? -(footprint_of(*other).*away) : footprint_of(room).*away), kGrid.*away);
    other->corner.*along = next;
    next += footprint_of(*other).*along;
  }
}

// Evenly from one inset to the other.
Length spread_along(std::int32_t wall, std::int32_t length, std::int32_t inset, std::size_t place, std::size_t count) {
  return pixels(wall + inset) + pixels(length - 2 * inset) * static_cast<std::int64_t>(place) /
                                    std::max<std::int64_t>(static_cast<std::int64_t>(count) - 1, 1);
}

Vec door_position(const std::vector<LaidRoom>& rooms, std::size_t index, Side side, std::size_t place) {
  constexpr std::int32_t kFromCorner = 48;
  const LaidRoom& room = rooms[index];
  const std::vector<std::size_t>& listed = room.neighbours[index_of(side)];
  if (!is_north_or_south(side))
    return {pixels(room.corner.x + (side == Side::east ? room.size.x - 16 : 16)),
            spread_along(room.corner.y, room.size.y, 80, place, listed.size())};

  const Length y = pixels(room.corner.y + (side == Side::north ? 32 : room.size.y - 32));
  if (listed.size() > 1) return {spread_along(room.corner.x, room.size.x, kFromCorner, place, listed.size()), y};
  const LaidRoom& other = rooms[listed.front()];
  const std::vector<std::size_t>& facing = other.neighbours[index_of(side == Side::north ? Side::south : Side::north)];
  if (const auto own = static_cast<std::size_t>(std::ranges::find(facing, index) - facing.begin());
      facing.size() > 1 && own < facing.size())
    return {spread_along(other.corner.x, other.size.x, kFromCorner, own, facing.size()), y};
  const bool is_right = is_odd_cell({room.corner.x, room.corner.y + (side == Side::south ? footprint_of(room).y : 0)});
  return {spread_along(room.corner.x, room.size.x, kFromCorner, is_right ? 1 : 0, 2), y};
}

}  // namespace

std::vector<std::size_t> lay_out(std::vector<LaidRoom>& rooms, std::size_t start) {
  constexpr std::array kSides{Side::north, Side::south, Side::east, Side::west};
  std::vector<std::size_t> order{start};
  rooms[start].is_placed = true;
  for (std::size_t done = 0; done < order.size(); ++done) {
    for (const Side side : kSides) {
      std::vector<LaidRoom*> fresh;
      for (const std::size_t other : rooms[order[done]].neighbours[index_of(side)]) {
        if (std::exchange(rooms[other].is_placed, true)) continue;
        fresh.push_back(&rooms[other]);
        order.push_back(other);
      }
      if (!fresh.empty()) place_beside(rooms[order[done]], side, fresh);
    }
  }
  for (const std::size_t index : order) {
    for (const Side side : kSides) {
      for (std::size_t place = 0; const std::size_t other : rooms[index].neighbours[index_of(side)])
        rooms[index].doorways.push_back({other, side, door_position(rooms, index, side, place++)});
    }
  }
  return order;
}

}  // namespace spar
