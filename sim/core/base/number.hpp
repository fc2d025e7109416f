// Decimal fixed point with six places, in which stats and formulas are worked out. 15% of 10 is exactly 1.5.
#pragma once

#include <string>

#include "core/base/units.hpp"

namespace spar {

using Number = Quantity<struct NumberTag, std::int64_t>;  // Millionths.

constexpr Number number(std::int64_t whole) { return {whole * 1'000'000}; }
constexpr Number kOne = number(1);
constexpr Number kLargestNumber = number(2'147'483'647);

constexpr Number magnitude(Number value) { return value.raw < 0 ? -value : value; }

// Halves round away from zero. `divisor` is positive.
constexpr std::int64_t rounded_quotient(std::int64_t dividend, std::int64_t divisor) {
  return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

constexpr std::int64_t rounded(Number value) { return rounded_quotient(value.raw, kOne.raw); }

// These take numbers up to kLargestNumber. A result past it is inexact, but is still past it and does not overflow.
Number large_product(Number left, Number right);
inline Number product(Number left, Number right) {
  constexpr std::int64_t kSafe = std::int64_t{1} << 31;
  if ((magnitude(left).raw | magnitude(right).raw) >= kSafe) return large_product(left, right);
  return {rounded_quotient(left.raw * right.raw, kOne.raw)};
}
Number quotient(Number dividend, Number divisor);  // Zero if the divisor is.
Number power(Number base, Number exponent);        // Zero where there is no real answer.

// With the last `places` digits after the point, and no zeros at the end: 1250 with 3 places is "1.25".
std::string decimal_text(std::int64_t digits, std::int32_t places);

// In a formula, a time counts milliseconds, a length pixels, and a share wholes.
template <class T>
constexpr Number to_number(T value) {
  if constexpr (std::is_integral_v<T>) {
    return number(value);
  } else if constexpr (std::is_same_v<T, Millis>) {
    return number(value.raw);
  } else if constexpr (std::is_same_v<T, Length> || std::is_same_v<T, Speed>) {
    return {rounded_quotient(value.raw * kOne.raw, kOnePixel)};
  } else {
    return {value.raw};
  }
}

// The value must be one that the type can hold.
template <class T>
constexpr T from_number(Number value) {
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(rounded(value));
  } else if constexpr (std::is_same_v<T, Millis>) {
    return {from_number<std::int32_t>(value)};
  } else if constexpr (std::is_same_v<T, Length> || std::is_same_v<T, Speed>) {
    return {rounded_quotient(value.raw * kOnePixel, kOne.raw)};
  } else {
    return {static_cast<decltype(T::raw)>(value.raw)};
  }
}

}  // namespace spar
