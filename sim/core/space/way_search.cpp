#include "core/space/way_search.hpp"

#include <algorithm>
#include <functional>

#include "core/base/inlining.hpp"

namespace spar {
namespace {

constexpr Length kNoWay{INT64_MAX / 4};

}  // namespace

class WaySearch::Question {
 public:
  Question(WaySearch& search, const Ground& ground, Vec from)
      : search_(search), ground_(ground), from_(from), in_sight_(ground.graph.in_sight_of(from)) {}

  std::optional<Vec> answer() {
    try_those_reached();
    std::erase_if(search_.leads_, [&](const Lead& lead) { return is_outdone(lead) || take_up(lead); });
    std::vector<Lead>& promising = search_.promising_;
    while (!promising.empty() && promising.front().estimate <= limit_) {
      std::ranges::pop_heap(promising, std::greater{}, &Lead::estimate);
      const Lead lead = promising.back();
      promising.pop_back();
      if (!is_outdone(lead)) follow(lead);
    }
    search_.leads_.insert(search_.leads_.end(), promising.begin(), promising.end());
    promising.clear();
    return best_.first == kNoWay ? std::nullopt : std::optional{ground_.graph.pos_of(best_.second)};
  }

 private:
  [[nodiscard]] Length& distance_of(std::int32_t corner) const {
    return search_.distances_[static_cast<std::size_t>(corner)];
  }
  [[nodiscard]] Vec way_to(std::int32_t corner) const { return ground_.graph.pos_of(corner) - from_; }
  [[nodiscard]] bool is_outdone(const Lead& lead) const { return lead.distance > distance_of(lead.corner); }

  bool try_option(std::pair<Length, std::int32_t> option) {
    const Vec pos = ground_.graph.pos_of(option.second);
    if (option >= best_ || pos == from_ || !ground_.terrain.is_clear(from_, pos)) return false;
    best_ = option;
    // Lengths are rounded down, so a way by many corners can come out a little shorter than its estimate.
    limit_ = option.first + pixels(1) / 16 + option.first / (1 << 20);
    return true;
  }

  void try_those_reached() {
    std::vector<std::pair<Length, std::int32_t>>& options = search_.options_;
    options.clear();
    for (const std::int32_t corner : in_sight_) {
      if (distance_of(corner) != kNoWay) options.emplace_back(distance_of(corner) + length_of(way_to(corner)), corner);
    }
    std::ranges::make_heap(options, std::greater{});
    while (!options.empty() && !try_option(options.front())) {
      std::ranges::pop_heap(options, std::greater{});
      options.pop_back();
    }
  }

  // False if it cannot lead to a better way for this walker.
  bool take_up(Lead lead) {
    // Most leads fail this rougher test, which takes no square root.
    const Length spare = std::min(limit_ + pixels(1) - lead.distance, kFloorEdge * 4);
    if (spare.raw < 0 || farness(way_to(lead.corner)) > farness({spare, {}})) return false;
    const Length left = length_of(way_to(lead.corner));
    lead.estimate = lead.distance + std::max(left, lead.followed * 2 - left);
    if (lead.estimate > limit_) return false;
    search_.promising_.push_back(lead);
    std::ranges::push_heap(search_.promising_, std::greater{}, &Lead::estimate);
    return true;
  }

  void add(const Lead& lead) {
    if (!take_up(lead)) search_.leads_.push_back(lead);
  }

  void follow(const Lead& lead) {
    if (lead.is_unchecked) {
      const Vec pos = ground_.graph.pos_of(lead.corner);
      if (lead.distance == distance_of(lead.corner) || !ground_.terrain.is_clear(pos, search_.goal_) ||
          (!ground_.doors.empty() && ground_.terrain.blocks(pos)))
        return;
      distance_of(lead.corner) = lead.distance;
    }
    if (lead.followed.raw == 0 && std::ranges::binary_search(in_sight_, lead.corner))
      try_option({lead.estimate, lead.corner});

    const auto is_closed = [&](DoorId door) { return ground_.doors.holds(door) && !ground_.doors[door].is_open; };
    const CornerGraph::Corner& corner = ground_.graph.linked_beyond(lead.corner, lead.followed);
    for (const CornerGraph::Link& link : corner.links) {
      const Length distance = lead.distance + link.length;
      if (distance >= distance_of(link.to) || std::ranges::any_of(link.doors, is_closed)) continue;
      distance_of(link.to) = distance;
      add({.distance = distance, .corner = link.to});
    }
    if (corner.linked_within < ground_.graph.span())
      add({.distance = lead.distance, .followed = corner.linked_within, .corner = lead.corner});
  }

  WaySearch& search_;
  const Ground& ground_;
  Vec from_;
  std::span<const std::int32_t> in_sight_;
  std::pair<Length, std::int32_t> best_{kNoWay, 0};
  Length limit_ = kNoWay;
};

void WaySearch::start_over(CornerGraph& graph, Vec goal) {
  goal_ = goal;
  distances_.assign(graph.size(), kNoWay);
  leads_.clear();
  for (const std::int32_t corner : graph.in_sight_of(goal))
    leads_.push_back({.distance = length_of(graph.pos_of(corner) - goal), .corner = corner, .is_unchecked = true});
}

SPAR_COLD std::optional<Vec> WaySearch::next_corner(const Ground& ground, Vec from) {
  return Question{*this, ground, from}.answer();
}

}  // namespace spar
