#include "core/space/collision.hpp"

#include <algorithm>

namespace spar {
namespace {

using Axis = Length Vec::*;

// Moves `at` along one axis, and returns what stopped it. Of two at one edge, a solid or the lower id does.
const Obstacle* sweep(std::span<const Obstacle> obstacles, Vec& at, Length by, Axis along, Axis across) {
  const Obstacle* met = nullptr;
  Length room = magnitude(by);
  for (const Obstacle& obstacle : obstacles) {
    const Box& box = obstacle.box;
    if (at.*across <= box.low.*across || at.*across >= box.high.*across) continue;
    const Length gap = by.raw > 0 ? box.low.*along - at.*along : at.*along - box.high.*along;
    if (gap.raw < 0 || gap > room || (gap == room && (met == nullptr || met->body.raw < obstacle.body.raw))) continue;
    room = gap;
    met = &obstacle;
  }
  at.*along += by.raw > 0 ? room : -room;
  return met;
}

}  // namespace

Slide slide_past(std::span<const Obstacle> obstacles, Vec from, Vec step) {
  const bool is_mostly_across = magnitude(step.x) >= magnitude(step.y);
  const Axis major = is_mostly_across ? &Vec::x : &Vec::y;
  const Axis minor = is_mostly_across ? &Vec::y : &Vec::x;
  Slide slide{.to = from};
  slide.in_front = sweep(obstacles, slide.to, step.*major, major, minor);
  const Obstacle* const beside = sweep(obstacles, slide.to, step.*minor, minor, major);
  if (slide.in_front == nullptr && beside == nullptr) return slide;

  // The two legs can catch a corner that the straight line misses.
  const auto is_hit = [&](const Obstacle& each) {
    return each.box.encloses(from + step) || line_crosses(from, from + step, each.box);
  };
  if (std::ranges::none_of(obstacles, is_hit)) return {.to = from + step};
  slide.met_solid = (slide.in_front != nullptr && !slide.in_front->body) || (beside != nullptr && !beside->body);
  return slide;
}

bool line_crosses(Vec from, Vec to, const Box& box) {
  if (!box.overlaps(Box::spanning(from, to))) return false;
  const auto coarse = [](Length length) { return length.raw >> 8; };
  const std::int64_t run = coarse(to.x) - coarse(from.x);
  const std::int64_t rise = coarse(to.y) - coarse(from.y);
  bool has_left = run == 0 && rise == 0;
  bool has_right = has_left;
  for (const Vec corner : {box.low, box.high, Vec{box.low.x, box.high.y}, Vec{box.high.x, box.low.y}}) {
    const std::int64_t side = run * (coarse(corner.y) - coarse(from.y)) - rise * (coarse(corner.x) - coarse(from.x));
    has_left = has_left || side < 0;
    has_right = has_right || side > 0;
  }
  return has_left && has_right;
}

std::optional<Contact> first_contact(Vec from, Vec step, const Box& box) {
  if (!box.overlaps(Box::spanning(from, from + step))) return std::nullopt;
  Contact contact{.share = 0, .at = from};
  std::int64_t leaves = Contact::kWholeStep + 1;
  Axis met_along = nullptr;
  for (const Axis axis : {&Vec::x, &Vec::y}) {
    const std::int64_t speed = (step.*axis).raw;
    if (speed == 0) continue;
    const Length near = (speed > 0 ? box.low : box.high).*axis - from.*axis;
    const Length far = (speed > 0 ? box.high : box.low).*axis - from.*axis;
    leaves = std::min(leaves, far.raw * Contact::kWholeStep / speed);
    const std::int64_t enters = near.raw * Contact::kWholeStep / speed;
    if (enters < contact.share || (near.raw != 0 && (near.raw < 0) != (speed < 0))) continue;
    contact.share = enters;
    met_along = axis;
  }
  if (met_along == nullptr) return contact;
  if (contact.share >= leaves) return std::nullopt;
  contact.at = from + Vec{step.x * contact.share, step.y * contact.share} / Contact::kWholeStep;
  contact.at.*met_along = ((step.*met_along).raw > 0 ? box.low : box.high).*met_along;
  contact.meets_side = met_along == &Vec::x;
  return contact;
}

// By separating axes: the two of the floor, and the two of the square.
bool turned_square_touches(Vec centre, Length half_side, Vec heading, const Box& box) {
  const Vec gap = box.centre() - centre;
  const Vec half = box.size() / 2;
  const std::int64_t across = magnitude(heading.x).raw;
  const std::int64_t down = magnitude(heading.y).raw;
  const Length extent = half_side * (across + down) / kOnePixel;
  if (magnitude(gap.x) > extent + half.x || magnitude(gap.y) > extent + half.y) return false;
  const Vec seen = turned_by(gap, {heading.x, -heading.y});
  return magnitude(seen.x) <= half_side + (half.x * across + half.y * down) / kOnePixel &&
         magnitude(seen.y) <= half_side + (half.x * down + half.y * across) / kOnePixel;
}

template <class Test>
bool Terrain::any_solid(const Test& test) const {
  if (std::ranges::any_of(plan_.solids, [&](const Box& solid) { return test(solid.widened_for(body_)); })) return true;
  return doors_.ids().any(
      [&](DoorId id) { return !doors_[id].is_open && test(plan_.doors[id].passage.widened_for(body_)); });
}

bool Terrain::blocks(Vec spot) const {
  return any_solid([spot](const Box& box) { return box.encloses(spot); });
}

bool Terrain::is_clear(Vec from, Vec to) const {
  return !any_solid([&](const Box& box) { return box.encloses(to) || line_crosses(from, to, box); });
}

Vec Terrain::furthest_towards(Vec from, Vec to) const {
  if (is_clear(from, to)) return to;
  Vec reached = from;
  for (Vec blocked = to; !within(blocked - reached, pixels(1) / 64);) {
    const Vec middle = (reached + blocked) / 2;
    (is_clear(from, middle) ? reached : blocked) = middle;
  }
  return reached;
}

std::vector<Vec> Terrain::free_spots_near(Vec spot, Length radius) const {
  return blocks(spot) ? free_spots_in(spot, radius) : std::vector{spot};
}

std::vector<Vec> Terrain::free_spots_within(Vec spot, Length reach) const {
  std::vector<Vec> spots = free_spots_in(spot, reach + Length{1});
  std::erase_if(spots, [&](Vec each) { return !within(each - spot, reach); });
  spots.erase(std::ranges::unique(spots).begin(), spots.end());
  return spots;
}

std::vector<Vec> Terrain::free_spots_in(Vec spot, Length radius) const {
  const Box area = Box::around(spot, {radius * 2, radius * 2});
  std::vector<Obstacle> near;
  gather(area, near);
  constexpr std::size_t kMostConsidered = 64;
  std::vector<Length> columns{spot.x};
  std::vector<Length> rows{spot.y};
  for (const Obstacle& each : std::span{near}.first(std::min(near.size(), kMostConsidered))) {
    columns.insert(columns.end(), {each.box.low.x, each.box.high.x});
    rows.insert(rows.end(), {each.box.low.y, each.box.high.y});
  }
  std::vector<Vec> spots;
  for (const Length x : columns) {
    for (const Length y : rows) {
      const auto covers = [&](const Obstacle& each) { return each.box.encloses({x, y}); };
      if (area.encloses({x, y}) && std::ranges::none_of(near, covers)) spots.push_back({x, y});
    }
  }
  std::ranges::stable_sort(spots, {}, [spot](Vec each) { return farness(each - spot); });
  return spots;
}

void Terrain::gather(const Box& area, std::vector<Obstacle>& found) const {
  any_solid([&](const Box& box) {
    if (box.overlaps(area)) found.push_back({box});
    return false;
  });
}

}  // namespace spar
