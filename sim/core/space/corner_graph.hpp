// The corners at which a shortest path can turn, for one size of body, and which of them see each other.
// All but the corners is worked out when it is first needed.
#pragma once

#include <map>

#include "core/space/collision.hpp"

namespace spar {

class CornerGraph {
 public:
  struct Link {
    std::int32_t to = 0;
    Length length;
    std::vector<DoorId> doors;  // That it leads through.
  };
  struct Corner {
    Vec pos;
    bool falls = false;    // Whether the diagonal through its solid goes down to the right.
    Length linked_within;  // Its links are complete up to this length.
    std::vector<Link> links;
  };

  CornerGraph(const FloorPlan& plan, const BoxTree& solids, Vec body);

  [[nodiscard]] Vec body() const { return body_; }
  [[nodiscard]] std::size_t size() const { return corners_.size(); }
  [[nodiscard]] Vec pos_of(std::int32_t corner) const { return corners_[static_cast<std::size_t>(corner)].pos; }
  // No link is longer.
  [[nodiscard]] Length span() const { return span_; }

  // With links that are complete beyond this length. On a large floor, the longer ones are seldom needed.
  const Corner& linked_beyond(std::int32_t corner, Length length);

  // At least those that can be seen from the spot, in order. It holds until the next call.
  std::span<const std::int32_t> in_sight_of(Vec spot);

 private:
  void add_links(Corner& own, Length horizon) const;
  [[nodiscard]] std::vector<std::int32_t> in_sight_of(const Box& cell) const;

  const FloorPlan* plan_;
  const BoxTree* solids_;
  Vec body_;
  Length span_;
  std::vector<Corner> corners_;
  std::vector<std::int32_t> all_;
  std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::int32_t>> sights_;  // By cell.
};

}  // namespace spar
