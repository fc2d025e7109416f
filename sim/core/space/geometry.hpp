// Points, facings and areas in fixed point, with +y down.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "core/base/units.hpp"

namespace spar {

// These two keep every product below within 64 bits.
constexpr Length kFloorEdge = pixels(1'000'000);
constexpr Length kLongestReach = pixels(10'000);

struct Vec {
  Length x;
  Length y;
  SPAR_FIELDS(Vec, x, y);

  constexpr Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  constexpr Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  constexpr Vec operator-() const { return {-x, -y}; }
  constexpr Vec operator/(std::int64_t divisor) const { return {x / divisor, y / divisor}; }
};

constexpr Vec point(std::int64_t x, std::int64_t y) { return {pixels(x), pixels(y)}; }
constexpr Pixel whole_pixels(Vec vec) { return {whole_pixels(vec.x), whole_pixels(vec.y)}; }
constexpr Length magnitude(Length length) { return length.raw < 0 ? -length : length; }

enum class Facing : std::uint8_t { right, down_right, down, down_left, left, up_left, up, up_right };

constexpr std::array<std::string_view, 8> enum_names(Facing /*tag*/) {
  return {"right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"};
}

// One pixel along each axis that the facing points along, so diagonals are longer.
constexpr Vec direction_of(Facing facing) {
  constexpr std::array kDirections{point(1, 0),  point(1, 1),   point(0, 1),  point(-1, 1),
                                   point(-1, 0), point(-1, -1), point(0, -1), point(1, -1)};
  return kDirections[index_of(facing)];
}

// `otherwise` is kept when the offset is zero.
constexpr Facing facing_along(Vec offset, Facing otherwise) {
  const Length across = magnitude(offset.x);
  const Length down = magnitude(offset.y);
  const bool rightwards = offset.x.raw > 0;
  const bool downwards = offset.y.raw > 0;
  if (across > down * 2) return rightwards ? Facing::right : Facing::left;
  if (down > across * 2) return downwards ? Facing::down : Facing::up;
  if (across.raw == 0) return otherwise;
  if (rightwards) return downwards ? Facing::down_right : Facing::up_right;
  return downwards ? Facing::down_left : Facing::up_left;
}

// An offset keeps its facing_along while it changes by less than this.
constexpr Length leeway_of_facing(Vec offset) {
  const Length across = magnitude(offset.x);
  const Length down = magnitude(offset.y);
  return std::min(magnitude(across - down * 2), magnitude(down - across * 2)) * 7 / 16;
}

// No more than its length, and quicker to find.
constexpr Length longer_side(Vec offset) { return std::max(magnitude(offset.x), magnitude(offset.y)); }

// Exact and inclusive, for any `reach` up to three times kLongestReach.
constexpr bool within(Vec offset, Length reach) {
  const auto is_beyond = [reach](Length part) {
    return static_cast<std::uint64_t>(part.raw + reach.raw) > static_cast<std::uint64_t>(reach.raw * 2);
  };
  if (is_beyond(offset.x) || is_beyond(offset.y) || reach.raw < 0) return false;
  return offset.x.raw * offset.x.raw + offset.y.raw * offset.y.raw <= reach.raw * reach.raw;
}

// Orders offsets by length, to 1/256 px, anywhere on the floor.
constexpr std::int64_t farness(Vec offset) {
  const std::int64_t across = magnitude(offset.x).raw >> 8;
  const std::int64_t down = magnitude(offset.y).raw >> 8;
  return across * across + down * down;
}

// Whether a box of `size` centred on `centre` holds the origin, edges included.
constexpr bool box_holds_origin(Vec centre, Vec size) {
  return magnitude(centre.x) * 2 <= size.x && magnitude(centre.y) * 2 <= size.y;
}

Length length_of(Vec offset);

// The length of an offset of that farness, to about 1/100 px. It is for estimates, and not for the rules.
Length length_at(std::int64_t farness);

// `direction` scaled to `length`; zero stays zero. Rounded outwards, like a stride.
Vec scaled_to(Vec direction, Length length);

// The point `radius` away at `part` / `parts` of a turn, clockwise from the right.
Vec on_circle(Length radius, std::int64_t part, std::int64_t parts);

// Turned clockwise by the angle of `turn`, which is one pixel long. The offset is at most kLongestReach long.
constexpr Vec turned_by(Vec offset, Vec turn) {
  return Vec{offset.x * turn.x.raw - offset.y * turn.y.raw, offset.x * turn.y.raw + offset.y * turn.x.raw} / kOnePixel;
}

Vec clamped_to_floor(Vec position);

// Whether `a` is at a strictly smaller angle from `facing` than `b` is.
bool nearer_to_facing(Vec a, Vec b, Facing facing);

struct Cone {
  Facing facing = Facing::right;
  Length range;
  std::int32_t degrees_each_side = 0;
};

// Whether a cone at the origin hits a box: the box holds the origin, or its centre or a corner is in the cone.
bool cone_hits_box(const Cone& cone, Vec centre, Vec size);

}  // namespace spar
