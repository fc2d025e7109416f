#include "core/space/corner_graph.hpp"

#include <algorithm>
#include <numeric>

#include "core/base/inlining.hpp"

namespace spar {
namespace {

constexpr Length kClearance = pixels(1) / 16;  // More than a line test can be out by.

// A shortest path never turns at a corner that it would run straight into.
bool grazes(bool falls, Vec way) {
  if (magnitude(way.x) <= kClearance * 2 || magnitude(way.y) <= kClearance * 2) return true;
  return ((way.x.raw > 0) == (way.y.raw > 0)) != falls;
}

// A box's shadow is convex, so a cell is in it if its four corners are.
bool hides(const Box& solid, Vec spot, const Box& cell) {
  const Box core{solid.low + Vec{kClearance, kClearance}, solid.high - Vec{kClearance, kClearance}};
  const std::array eyes{cell.low, cell.high, Vec{cell.low.x, cell.high.y}, Vec{cell.high.x, cell.low.y}};
  return core.low.x < core.high.x && core.low.y < core.high.y &&
         std::ranges::all_of(eyes, [&](Vec eye) { return line_crosses(eye, spot, core); });
}

}  // namespace

CornerGraph::CornerGraph(const FloorPlan& plan, const BoxTree& solids, Vec body)
    : plan_(&plan), solids_(&solids), body_(body) {
  const Doors all_open;
  const Terrain terrain{plan, all_open, body, &solids};
  Box around;
  for (const Box& solid : plan.solids) {
    const Box box = solid.widened_for(body);
    for (const Facing side : {Facing::up_left, Facing::down_right, Facing::down_left, Facing::up_right}) {
      const Vec outwards = direction_of(side);
      const Vec exact{(outwards.x.raw < 0 ? box.low : box.high).x, (outwards.y.raw < 0 ? box.low : box.high).y};
      const Vec clear = exact + outwards / (kOnePixel / kClearance.raw);
      // A gap that fits the body exactly leaves no room for clearance.
      const Vec pos = terrain.blocks(clear) ? exact : clear;
      if (pos != clamped_to_floor(pos) || terrain.blocks(pos)) continue;
      around = corners_.empty() ? Box{pos, pos} : around.joined({pos, pos});
      corners_.push_back({pos, outwards.x == outwards.y});
    }
  }
  span_ = around.size().x + around.size().y + pixels(1);
  all_.resize(corners_.size());
  std::iota(all_.begin(), all_.end(), 0);
}

const CornerGraph::Corner& CornerGraph::linked_beyond(std::int32_t corner, Length length) {
  constexpr std::size_t kFewCorners = 500;
  Corner& own = corners_[static_cast<std::size_t>(corner)];
  if (own.linked_within <= length)
    add_links(own, corners_.size() <= kFewCorners ? span_ : std::max(length * 2, pixels(128)));
  return own;
}

SPAR_PHASE void CornerGraph::add_links(Corner& own, Length horizon) const {
  const Length known = std::exchange(own.linked_within, horizon);
  const auto first_door = static_cast<std::int32_t>(plan_->solids.size());
  const Box* latest = nullptr;  // What hid one corner often hides the next.
  for (const Corner& other : corners_) {
    const Vec way = other.pos - own.pos;
    if (longer_side(way) > horizon + pixels(1) || &other == &own || !grazes(own.falls, way) ||
        !grazes(other.falls, way))
      continue;
    const auto is_crossed = [&](const Box& solid) {
      return line_crosses(own.pos, other.pos, solid.widened_for(body_));
    };
    if (latest != nullptr && is_crossed(*latest)) continue;
    Link link{static_cast<std::int32_t>(&other - corners_.data()), length_of(way)};
    if ((known.raw > 0 && link.length <= known) || link.length > horizon) continue;
    const auto is_no_door = [&](const Box& solid, std::int32_t number) {
      if (number < first_door) {
        latest = &solid;
      } else {
        link.doors.push_back({number - first_door});
      }
      return number < first_door;
    };
    if (!solids_->any(is_crossed, is_no_door)) own.links.push_back(std::move(link));
  }
}

std::span<const std::int32_t> CornerGraph::in_sight_of(Vec spot) {
  // With fewer corners there is little to rule out, and with more it takes too long.
  constexpr Range<std::size_t> kWorthIt{32, 8192};
  if (corners_.size() < kWorthIt.low || corners_.size() > kWorthIt.high) return all_;
  constexpr int kCellBits = kFractionBits + 5;
  constexpr std::size_t kMostKept = 2048;
  const std::pair place{spot.x.raw >> kCellBits, spot.y.raw >> kCellBits};
  if (const auto known = sights_.find(place); known != sights_.end()) return known->second;

  if (sights_.size() == kMostKept) sights_.clear();
  constexpr Length kSide{std::int64_t{1} << kCellBits};
  const Vec low{kSide * place.first, kSide * place.second};
  return sights_[place] = in_sight_of(Box{low, low + Vec{kSide, kSide}});
}

SPAR_PHASE std::vector<std::int32_t> CornerGraph::in_sight_of(const Box& cell) const {
  std::vector<std::int32_t> seen;
  Box latest;  // What hid one corner often hides the next.
  for (const std::int32_t corner : all_) {
    const Vec pos = pos_of(corner);
    const auto is_between = [&](const Box& solid) {
      return line_crosses(cell.centre(), pos, solid.widened_for(body_));
    };
    const auto hides_it = [&](const Box& solid, std::int32_t number) {
      if (number >= std::ssize(plan_->solids) || !hides(solid.widened_for(body_), pos, cell)) return false;
      latest = solid.widened_for(body_);
      return true;
    };
    if (!hides(latest, pos, cell) && !solids_->any(is_between, hides_it)) seen.push_back(corner);
  }
  return seen;
}

}  // namespace spar
