#include "core/space/collision.hpp"

#include <algorithm>

#include "core/base/inlining.hpp"

namespace spar {
namespace {

using Axis = Length Vec::*;

// Moves `at` along one axis, and returns what stopped it. Of two at one edge, a solid or the lower id does.
template <Axis Along, Axis Across>
const Obstacle* sweep(std::span<const Obstacle> obstacles, Vec& at, Length by) {
  const Obstacle* met = nullptr;
  Length room = magnitude(by);
  for (const Obstacle& obstacle : obstacles) {
    const Box& box = obstacle.box;
    if (at.*Across <= box.low.*Across || at.*Across >= box.high.*Across) continue;
    const Length gap = by.raw > 0 ? box.low.*Along - at.*Along : at.*Along - box.high.*Along;
    if (gap.raw < 0 || gap > room || (gap == room && (met == nullptr || met->body.raw < obstacle.body.raw))) continue;
    room = gap;
    met = &obstacle;
  }
  at.*Along += by.raw > 0 ? room : -room;
  return met;
}

template <Axis Major, Axis Minor>
std::pair<const Obstacle*, const Obstacle*> sweep_both(std::span<const Obstacle> obstacles, Vec& at, Vec step) {
  const Obstacle* const in_front = sweep<Major, Minor>(obstacles, at, step.*Major);
  return {in_front, sweep<Minor, Major>(obstacles, at, step.*Minor)};
}

}  // namespace

Slide slide_past(std::span<const Obstacle> obstacles, Vec from, Vec step) {
  Slide slide{.to = from};
  const auto [in_front, beside] = magnitude(step.x) >= magnitude(step.y)
                                      ? sweep_both<&Vec::x, &Vec::y>(obstacles, slide.to, step)
                                      : sweep_both<&Vec::y, &Vec::x>(obstacles, slide.to, step);
  slide.in_front = in_front;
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
  const auto side_of = [&](Length x, Length y) {
    return run * (coarse(y) - coarse(from.y)) - rise * (coarse(x) - coarse(from.x));
  };
  // The two corners that are furthest to either side.
  const std::int64_t left = side_of((rise > 0 ? box.high : box.low).x, (run > 0 ? box.low : box.high).y);
  const std::int64_t right = side_of((rise > 0 ? box.low : box.high).x, (run > 0 ? box.high : box.low).y);
  return (left < 0 && right > 0) || (run == 0 && rise == 0);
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

bool Terrain::is_solid(std::int32_t number) const {
  const DoorId door{number - static_cast<std::int32_t>(plan_.solids.size())};
  return !door || (doors_.holds(door) && !doors_[door].is_open);
}

template <class Test>
bool Terrain::any_solid(const Box& area, const Test& test) const {
  const auto is_near = [widened = area.widened_for(body_)](const Box& solid) { return solid.overlaps(widened); };
  if (solids_ != nullptr) {
    return solids_->any(is_near, [&](const Box& solid, std::int32_t number) {
      return is_solid(number) && test(solid.widened_for(body_));
    });
  }
  const auto counts = [&](const Box& solid) { return is_near(solid) && test(solid.widened_for(body_)); };
  return std::ranges::any_of(plan_.solids, counts) ||
         doors_.ids().any([&](DoorId id) { return !doors_[id].is_open && counts(plan_.doors[id].passage); });
}

bool Terrain::blocks(Vec spot) const { return has_solid_in({spot, spot}); }

SPAR_PHASE bool Terrain::has_solid_in(const Box& area) const {
  return any_solid(area, [](const Box& /*box*/) { return true; });
}

SPAR_PHASE bool Terrain::is_clear(Vec from, Vec to) const {
  const auto is_met = [&](const Box& box) { return box.encloses(to) || line_crosses(from, to, box); };
  if (solids_ == nullptr) return !any_solid(Box::spanning(from, to), is_met);
  return !solids_->any([&](const Box& solid) { return is_met(solid.widened_for(body_)); },
                       [&](const Box& /*solid*/, std::int32_t number) { return is_solid(number); });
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
  Terrain{plan_, doors_, body_}.gather(area, near);  // In the plan's order, which decides between equals.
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
  any_solid(area, [&](const Box& box) {
    found.push_back({box});
    return false;
  });
}

}  // namespace spar
