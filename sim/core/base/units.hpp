// Strong types for the quantities that rules are made of. All are integers, so that every machine agrees.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "core/base/fields.hpp"
#include "core/base/inlining.hpp"

namespace spar {

template <class Tag, class Rep>
struct Quantity {
  Rep raw = 0;

  constexpr auto operator<=>(const Quantity&) const = default;
  // Spelt out because compilers do not always reduce <=> to one instruction.
  constexpr bool operator<(Quantity other) const { return raw < other.raw; }
  constexpr bool operator<=(Quantity other) const { return raw <= other.raw; }
  constexpr bool operator>(Quantity other) const { return raw > other.raw; }
  constexpr bool operator>=(Quantity other) const { return raw >= other.raw; }
  constexpr bool operator==(const Quantity&) const = default;

  constexpr Quantity operator+(Quantity other) const { return {raw + other.raw}; }
  constexpr Quantity operator-(Quantity other) const { return {raw - other.raw}; }
  constexpr Quantity operator-() const { return {-raw}; }
  constexpr Quantity operator*(Rep factor) const { return {raw * factor}; }
  constexpr Quantity operator/(Rep divisor) const { return {raw / divisor}; }
  constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
  constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

using Millis = Quantity<struct MillisTag, std::int32_t>;
using Length = Quantity<struct LengthTag, std::int64_t>;    // Pixels, with 16 fractional bits.
using Speed = Quantity<struct SpeedTag, std::int64_t>;      // Pixels a second, likewise.
using Percent = Quantity<struct PercentTag, std::int32_t>;  // Millionths of the whole.

// NOLINTNEXTLINE(google-runtime-int): the language fixes a literal operator's parameter type.
constexpr Millis operator""_ms(unsigned long long count) { return {static_cast<std::int32_t>(count)}; }

// Far enough from the ends of the range that adding any duration to them cannot overflow.
constexpr Millis kNever{1'500'000'000};
constexpr Millis kLongAgo{-500'000'000};
constexpr Millis kLongestRun{24 * 3'600'000};

constexpr Millis kStepInterval = 10_ms;
constexpr Millis kThinkInterval = 50_ms;

// The first multiple of `interval` at or after `time`, which is not negative.
constexpr Millis align_up(Millis time, Millis interval) {
  const auto width = static_cast<std::uint32_t>(interval.raw);
  return {static_cast<std::int32_t>((static_cast<std::uint32_t>(time.raw) + width - 1) / width * width)};
}

constexpr int kFractionBits = 16;
constexpr std::int64_t kOnePixel = std::int64_t{1} << kFractionBits;

constexpr Length pixels(std::int64_t count) { return {count * kOnePixel}; }
constexpr Speed pixels_per_second(std::int64_t count) { return {count * kOnePixel}; }

// Halves round up.
constexpr std::int32_t whole_pixels(Length length) {
  return static_cast<std::int32_t>((length.raw + kOnePixel / 2) >> kFractionBits);
}

// Rounded up, so that a walk never takes one step more than exact arithmetic says.
constexpr Length stride_at(Speed speed) {
  constexpr std::int64_t kStepsPerSecond = 1000 / kStepInterval.raw;
  return {(speed.raw + kStepsPerSecond - 1) / kStepsPerSecond};
}

constexpr Percent percent(std::int32_t count) { return {count * 10'000}; }
constexpr Percent kWhole = percent(100);

// `share` of `amount`, rounded half up.
constexpr std::int64_t share_of(std::int64_t amount, Percent share) {
  return (amount * share.raw + kWhole.raw / 2) / kWhole.raw;
}

// Both ends are included.
template <class T>
struct Range {
  T low{};
  T high{};
  SPAR_FIELDS(Range, low, high);
};

struct Colour {
  std::uint32_t rgba = 0;
  SPAR_FIELDS(Colour, rgba);
};

constexpr Colour opaque(std::uint32_t rgb) { return {rgb << 8U | 0xffU}; }

// A position or a size on the screen, in whole pixels.
struct Pixel {
  std::int32_t x = 0;
  std::int32_t y = 0;
  SPAR_FIELDS(Pixel, x, y);
};

}  // namespace spar
