#include "core/space/box_tree.hpp"

#include <algorithm>

namespace spar {

BoxTree::BoxTree(std::span<const Box> boxes) {
  std::vector<Node> leaves;
  for (const Box& box : boxes) leaves.push_back({.box = box, .number = static_cast<std::int32_t>(leaves.size())});
  add(leaves);
}

// NOLINTNEXTLINE(misc-no-recursion): it halves them each time.
void BoxTree::add(std::span<Node> leaves) {
  constexpr std::size_t kFew = 6;
  if (leaves.size() <= kFew) {
    nodes_.insert(nodes_.end(), leaves.begin(), leaves.end());
    return;
  }
  // That of the middle half, since the outer walls reach to the edge of the world.
  const auto sort_and_find_spread = [&](Length Vec::* axis) {
    const auto place = [axis](const Node& leaf) { return leaf.box.centre().*axis; };
    std::ranges::sort(leaves, {}, place);
    return place(leaves[leaves.size() * 3 / 4]) - place(leaves[leaves.size() / 4]);
  };
  const Length across = sort_and_find_spread(&Vec::x);
  if (across > sort_and_find_spread(&Vec::y)) sort_and_find_spread(&Vec::x);

  for (const std::span<Node> half : {leaves.first(leaves.size() / 2), leaves.subspan(leaves.size() / 2)}) {
    const std::size_t first = nodes_.size();
    Node& around = nodes_.emplace_back(half.front());
    for (const Node& leaf : half) around.box = around.box.joined(leaf.box);
    add(half);
    nodes_[first].size = static_cast<std::uint32_t>(nodes_.size() - first);
  }
}

BoxTree solids_of(const FloorPlan& plan) {
  std::vector<Box> boxes = plan.solids;
  for (const DoorSpec& door : plan.doors) boxes.push_back(door.passage);
  return BoxTree{boxes};
}

BoxTree door_spots_of(const FloorPlan& plan) {
  std::vector<Box> boxes;
  for (const DoorSpec& door : plan.doors) boxes.push_back({door.pos, door.pos});
  return BoxTree{boxes};
}

}  // namespace spar
