// Finds the bodies near a spot without looking at every one, so that a step costs the same in any crowd.
#pragma once

#include "core/space/floor_plan.hpp"

namespace spar {

class Crowd {
 public:
  // Below this, looking at everyone is quicker.
  static constexpr std::int32_t kSmallest = 16;

  void clear(std::int32_t actors);
  // `sway` is how far from `pos` any part of the body can be by the end of this step.
  void add(ActorId id, Vec pos, Vec sway);

  // Visits at least everyone who could overlap the area, some more than once.
  template <class Visit>
  void for_each_near(const Box& area, const Visit& visit) const {
    const Box cells{area.low - sway_, area.high + sway_};
    const std::int64_t columns = cell_of(cells.high.x) - cell_of(cells.low.x) + 1;
    if (columns * (cell_of(cells.high.y) - cell_of(cells.low.y) + 1) > std::ssize(members_)) {
      for (const ActorId id : members_.ids()) visit(id);
      return;
    }
    const Pixel low = whole_pixels(cells.low);
    const Pixel high = whole_pixels(cells.high);
    for (std::int64_t row = cell_of(cells.low.y); row <= cell_of(cells.high.y); ++row) {
      for (std::int64_t column = cell_of(cells.low.x); column <= cell_of(cells.high.x); ++column) {
        for (ActorId id = first_[bucket_of(column, row)]; id; id = members_[id].next) {
          const Pixel at = members_[id].pos;
          if (at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y) visit(id);
        }
      }
    }
  }

 private:
  // Small, so that ruling a neighbour out stays in the cache.
  struct Member {
    Pixel pos;
    ActorId next;
  };

  static std::int64_t cell_of(Length length) { return length.raw >> (kFractionBits + 5); }
  [[nodiscard]] std::size_t bucket_of(std::int64_t column, std::int64_t row) const {
    return static_cast<std::size_t>(row * row_stride_ + column) & (first_.size() - 1);
  }

  std::vector<ActorId> first_;
  Table<ActorId, Member> members_;
  std::int64_t row_stride_ = 1;
  Vec sway_;
};

}  // namespace spar
