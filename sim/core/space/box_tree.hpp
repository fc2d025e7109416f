// Finds the few boxes that matter among many that never move, so that a step costs the same on any size of floor.
#pragma once

#include <span>
#include <tuple>
#include <vector>

#include "core/space/floor_plan.hpp"

namespace spar {

class BoxTree {
 public:
  explicit BoxTree(std::span<const Box> boxes);

  // Whether `test(box, its number)` holds for any box that `may_matter`, in no order.
  // `may_matter` is also asked of boxes around several, and must hold for those if it does for one inside.
  template <class MayMatter, class Test>
  [[nodiscard]] bool any(const MayMatter& may_matter, const Test& test) const {
    const Node* const end = nodes_.data() + nodes_.size();
    for (const Node* node = nodes_.data(); node != end;) {
      if (!may_matter(node->box)) {
        node += node->size;
        continue;
      }
      if (node->size == 1 && test(node->box, node->number)) return true;
      ++node;
    }
    return false;
  }

  // Likewise for each box that overlaps the area.
  template <class Visit>
  void for_each_in(const Box& area, const Visit& visit) const {
    std::ignore = any([&](const Box& box) { return box.overlaps(area); },
                      [&](const Box& box, std::int32_t number) {
                        visit(box, number);
                        return false;
                      });
  }

 private:
  // A box, or a box around the nodes that follow it.
  struct Node {
    Box box;
    std::uint32_t size = 1;
    std::int32_t number = 0;
  };

  void add(std::span<Node> leaves);

  std::vector<Node> nodes_;
};

// Its solids, and then the passages of its doors.
BoxTree solids_of(const FloorPlan& plan);
BoxTree door_spots_of(const FloorPlan& plan);

}  // namespace spar
