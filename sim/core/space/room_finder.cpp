#include "core/space/room_finder.hpp"

#include <algorithm>

namespace spar {
namespace {

BoxTree floors_of(const FloorPlan& plan) {
  std::vector<Box> boxes;
  for (const Room& room : plan.rooms) boxes.push_back(room.floor);
  return BoxTree{boxes};
}

}  // namespace

RoomFinder::RoomFinder(const FloorPlan& plan) : plan_(plan), floors_(floors_of(plan)) {
  for (const RoomId id : plan.rooms.ids()) {
    bool is_overlapped = false;
    floors_.for_each_in(plan.rooms[id].floor, [&](const Box& /*floor*/, std::int32_t number) {
      is_overlapped = is_overlapped || number != id.raw;
    });
    inner_.add(is_overlapped ? Box{} : plan.rooms[id].floor.widened_for(point(-1, -1)));
  }
}

RoomId RoomFinder::search(Vec spot, RoomId guess) const {
  if (!guess) return plan_.room_at(spot);
  const Vec off = plan_.rooms[guess].floor.nearest_to(spot) - spot;
  const Length reach = magnitude(off.x) + magnitude(off.y) + pixels(1);
  std::pair nearest{farness(off), guess.raw};
  floors_.for_each_in({spot - Vec{reach, reach}, spot + Vec{reach, reach}}, [&](const Box& floor, std::int32_t number) {
    nearest = std::min(nearest, {farness(floor.nearest_to(spot) - spot), number});
  });
  return {nearest.second};
}

}  // namespace spar
