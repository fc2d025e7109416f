// What follows from which doors are open.
#pragma once

#include <optional>

#include "core/space/floor_plan.hpp"

namespace spar {

// The doors as one walker meets them.
struct Doorways {
  Doorways() = default;
  explicit Doorways(Doors as_met);

  Doors doors;
  std::uint64_t mark = 0;  // A hash of which are closed.
};

// Keeps its answers until it is told that a door has changed, so it is no part of the state.
class DoorSurvey {
 public:
  void forget() { is_known_ = false; }

  // To one who opens doors, those that open at once are open.
  const Doorways& as_met(const Doors& doors, bool opens_doors) {
    if (!is_known_) survey(doors);
    return opens_doors ? for_openers_ : for_others_;
  }

  // Which rooms such a one can get to. It is empty if that is all of them.
  const Table<RoomId, std::uint8_t>& rooms_reached(const FloorPlan& plan, const Doors& doors, RoomId from);

 private:
  void survey(const Doors& doors);

  bool is_known_ = false;
  Doorways for_openers_;
  Doorways for_others_;
  std::optional<std::uint64_t> rooms_mark_;
  Table<RoomId, std::uint8_t> is_reached_;
};

}  // namespace spar
