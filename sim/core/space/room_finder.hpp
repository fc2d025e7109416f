// FloorPlan::room_at for someone who walks, and is most likely where they were.
#pragma once

#include "core/space/box_tree.hpp"

namespace spar {

class RoomFinder {
 public:
  explicit RoomFinder(const FloorPlan& plan);

  [[nodiscard]] RoomId room_at(Vec spot, RoomId guess) const {
    return guess && inner_[guess].encloses(spot) ? guess : search(spot, guess);
  }

 private:
  [[nodiscard]] RoomId search(Vec spot, RoomId guess) const;

  const FloorPlan& plan_;
  BoxTree floors_;
  Table<RoomId, Box> inner_;  // Floor that is near no other room's.
};

}  // namespace spar
