#include "core/space/geometry.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace spar {
namespace {

constexpr int kSineBits = 30;
constexpr std::int64_t kUnitSine = std::int64_t{1} << kSineBits;

// A Taylor series in integers, because the standard library's sine differs between platforms.
constexpr std::int64_t sine(std::int64_t part, std::int64_t parts) {
  constexpr std::int64_t kHalfPi = 1'686'629'713;
  const std::int64_t quarters = part % parts * 4;
  const std::int64_t quadrant = quarters / parts;
  const std::int64_t into = quadrant % 2 == 0 ? quarters % parts : parts - quarters % parts;
  const std::int64_t angle = kHalfPi * into / parts;
  std::int64_t sum = 0;
  std::int64_t term = angle;
  for (std::int64_t power = 1; term != 0; power += 2) {
    sum += term;
    term = -(term * angle / kUnitSine * angle / kUnitSine) / ((power + 1) * (power + 2));
  }
  if (into == parts) sum = kUnitSine;
  return quadrant < 2 ? sum : -sum;
}

constexpr std::int64_t cosine(std::int64_t part, std::int64_t parts) { return sine(part * 4 + parts, parts * 4); }

struct SineAndCosine {
  std::int64_t sine = 0;
  std::int64_t cosine = 0;
};

constexpr auto kByDegree = [] {
  std::array<SineAndCosine, 181> table{};
  for (std::int64_t degree = 0; SineAndCosine & row : table) {
    row = {sine(degree, 360), cosine(degree, 360)};
    ++degree;
  }
  return table;
}();

// An offset as seen from a facing, mirrored onto one side. Diagonal facings scale both parts by root 2.
struct Bearing {
  std::int64_t ahead = 0;
  std::int64_t aside = 0;
};

constexpr Bearing bearing_of(Vec offset, Facing facing) {
  const std::int64_t x = direction_of(facing).x.raw >> kFractionBits;
  const std::int64_t y = direction_of(facing).y.raw >> kFractionBits;
  return {.ahead = offset.x.raw * x + offset.y.raw * y, .aside = magnitude(offset.y * x - offset.x * y).raw};
}

constexpr bool cone_holds(const Cone& cone, Vec offset) {
  if (!within(offset, cone.range)) return false;
  const Bearing bearing = bearing_of(offset, cone.facing);
  const SineAndCosine& edge = kByDegree[static_cast<std::size_t>(cone.degrees_each_side)];
  return bearing.aside * edge.cosine <= bearing.ahead * edge.sine;
}

// The low bits to drop so that the squared length stays below 2^52, where a hardware square root is exact.
int excess_bits(Vec offset) {
  const auto larger = static_cast<std::uint64_t>(longer_side(offset).raw);
  return std::max(0, 39 - std::countl_zero(larger));
}

Vec without_bits(Vec offset, int bits) {
  if (bits == 0) return offset;
  // Shifting magnitudes keeps mirrored offsets mirrored.
  const auto shifted = [bits](Length part) { return Length{part.raw < 0 ? -(-part.raw >> bits) : part.raw >> bits}; };
  return {shifted(offset.x), shifted(offset.y)};
}

std::int64_t root_of_squares(Vec offset) {
  const std::int64_t sum = offset.x.raw * offset.x.raw + offset.y.raw * offset.y.raw;
  return static_cast<std::int64_t>(std::sqrt(static_cast<double>(sum)));
}

}  // namespace

Length length_of(Vec offset) {
  const int bits = excess_bits(offset);
  return {root_of_squares(without_bits(offset, bits)) << bits};
}

Length length_at(std::int64_t farness) {
  return {static_cast<std::int64_t>(std::sqrt(static_cast<double>(farness))) << 8};
}

Vec scaled_to(Vec direction, Length length) {
  const Vec reduced = without_bits(direction, excess_bits(direction));
  const std::int64_t norm = root_of_squares(reduced);
  if (norm == 0) return {};
  // Some processors take a hundred cycles over a division of 64 bits. However the estimate is rounded, it is within one
  // of the quotient, and the remainder then makes it exact.
  const double inverse = 1 / static_cast<double>(norm);
  const auto scaled = [&](Length part) {
    const std::int64_t dividend = magnitude(part).raw * length.raw + norm - 1;
    const auto estimate = static_cast<std::int64_t>(static_cast<double>(dividend) * inverse);
    const std::int64_t rest = dividend - estimate * norm;
    const Length size{estimate + (rest >= norm ? 1 : 0) - (rest < 0 && dividend >= 0 ? 1 : 0)};
    return part.raw < 0 ? -size : size;
  };
  return {scaled(reduced.x), scaled(reduced.y)};
}

Vec on_circle(Length radius, std::int64_t part, std::int64_t parts) {
  return {radius * cosine(part, parts) / kUnitSine, radius * sine(part, parts) / kUnitSine};
}

Vec clamped_to_floor(Vec position) {
  return {std::clamp(position.x, -kFloorEdge, kFloorEdge), std::clamp(position.y, -kFloorEdge, kFloorEdge)};
}

bool nearer_to_facing(Vec a, Vec b, Facing facing) {
  const auto bearing = [facing](Vec offset) {
    return offset == Vec{} ? Bearing{.ahead = 1} : bearing_of(offset, facing);
  };
  const Bearing first = bearing(a);
  const Bearing second = bearing(b);
  if (first.aside == 0 && second.aside == 0) return first.ahead > 0 && second.ahead < 0;
  return first.ahead * second.aside > first.aside * second.ahead;
}

bool cone_hits_box(const Cone& cone, Vec centre, Vec size) {
  if (cone_holds(cone, centre) || box_holds_origin(centre, size)) return true;
  const Vec corner = size / 2;
  const Vec mirrored{corner.x, -corner.y};
  return cone_holds(cone, centre + corner) || cone_holds(cone, centre - corner) ||
         cone_holds(cone, centre + mirrored) || cone_holds(cone, centre - mirrored);
}

}  // namespace spar
