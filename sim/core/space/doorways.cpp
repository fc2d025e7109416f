#include "core/space/doorways.hpp"

#include <algorithm>

#include "core/base/inlining.hpp"
#include "core/base/random.hpp"

namespace spar {

Doorways::Doorways(Doors as_met) : doors(std::move(as_met)) {
  for (const DoorId id : doors.ids()) {
    if (!doors[id].is_open) mark += scramble(static_cast<std::uint64_t>(id.raw + 1) * kGoldenRatio);
  }
}

SPAR_COLD void DoorSurvey::survey(const Doors& doors) {
  is_known_ = true;
  for_others_ = Doorways{doors};
  Doors opened = doors;
  for (Door& door : opened) door.is_open = door.is_open || door.opens_at_once;
  for_openers_ = Doorways{std::move(opened)};
}

const Table<RoomId, std::uint8_t>& DoorSurvey::rooms_reached(const FloorPlan& plan, const Doors& doors, RoomId from) {
  const Doorways& doorways = as_met(doors, true);
  if (rooms_mark_ == doorways.mark && (is_reached_.empty() || (from && is_reached_[from] != 0))) return is_reached_;
  rooms_mark_ = doorways.mark;
  is_reached_.assign(plan.rooms.size(), 0);
  if (from) is_reached_[from] = 1;
  for (bool has_grown = true; has_grown;) {
    has_grown = false;
    for (const DoorId id : plan.doors.ids()) {
      const auto [first, second] = plan.doors[id].between;
      if (is_reached_[first] == is_reached_[second] || !doorways.doors[id].is_open) continue;
      is_reached_[first] = is_reached_[second] = 1;
      has_grown = true;
    }
  }
  if (std::ranges::count(is_reached_, 0) == 0) is_reached_.clear();
  return is_reached_;
}

}  // namespace spar
