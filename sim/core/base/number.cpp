#include "core/base/number.hpp"

namespace spar {
namespace {

constexpr int kLogBits = 30;
constexpr std::int64_t kLogOne = std::int64_t{1} << kLogBits;

Number too_large(bool is_negative) { return is_negative ? -kLargestNumber - kOne : kLargestNumber + kOne; }

// With kLogBits fractional bits. Squaring a value from 1 to 2 shifts the next bit of its logarithm into view.
std::int64_t binary_logarithm(std::int64_t whole) {
  std::int64_t logarithm = kLogBits * kLogOne;
  for (; whole >= 2 * kLogOne; whole /= 2) logarithm += kLogOne;
  for (; whole < kLogOne; whole *= 2) logarithm -= kLogOne;
  for (std::int64_t bit = kLogOne / 2; bit > 0; bit /= 2) {
    whole = whole * whole / kLogOne;
    if (whole < 2 * kLogOne) continue;
    whole /= 2;
    logarithm += bit;
  }
  return logarithm;
}

// For an exponent from 0 to 1. In integers, because the standard library's differs between platforms.
Number fractional_power(Number base, Number exponent) {
  constexpr std::int64_t kNaturalLogOfTwo = 744'261'118;
  const std::int64_t logarithm = (binary_logarithm(base.raw) - binary_logarithm(kOne.raw)) * exponent.raw / kOne.raw;
  const std::int64_t rest = (logarithm & (kLogOne - 1)) * kNaturalLogOfTwo / kLogOne;
  std::int64_t sum = 0;
  for (std::int64_t term = kLogOne, order = 1; term > 0; term = term * rest / kLogOne / order++) sum += term;
  return {rounded_quotient(sum * kOne.raw, std::int64_t{1} << (kLogBits - (logarithm >> kLogBits)))};
}

}  // namespace

Number large_product(Number left, Number right) {
  const std::int64_t left_whole = left.raw / kOne.raw;
  const std::int64_t right_whole = right.raw / kOne.raw;
  if (magnitude(Number{left_whole * right_whole}).raw > kLargestNumber.raw / kOne.raw)
    return too_large((left.raw < 0) != (right.raw < 0));
  const std::int64_t left_part = left.raw % kOne.raw;
  return {left_whole * right.raw + left_part * right_whole +
          rounded_quotient(left_part * (right.raw % kOne.raw), kOne.raw)};
}

Number quotient(Number dividend, Number divisor) {
  if (divisor.raw == 0) return {};
  if (divisor.raw < 0) return quotient(-dividend, -divisor);
  if (magnitude(dividend) < number(1'000'000)) return {rounded_quotient(dividend.raw * kOne.raw, divisor.raw)};
  const std::int64_t whole = dividend.raw / divisor.raw;
  if (magnitude(Number{whole}).raw > kLargestNumber.raw / kOne.raw) return too_large(whole < 0);
  const std::int64_t rest = dividend.raw % divisor.raw * 1000;
  return {(whole * 1000 + rest / divisor.raw) * 1000 + rounded_quotient(rest % divisor.raw * 1000, divisor.raw)};
}

Number power(Number base, Number exponent) {
  if (exponent.raw < 0) {
    // Dividing last keeps the most places, unless it is a small number that is divided by.
    if (magnitude(base) < kOne) return power(std::min(quotient(kOne, base), kLargestNumber), -exponent);
    return quotient(kOne, power(base, -exponent));
  }
  const Number fraction{exponent.raw % kOne.raw};
  if (fraction.raw != 0 && base.raw <= 0) return {};
  Number result = fraction.raw == 0 ? kOne : fractional_power(base, fraction);
  for (std::int64_t times = exponent.raw / kOne.raw; times > 0; times /= 2) {
    if (magnitude(base) > kLargestNumber || magnitude(result) > kLargestNumber) return too_large(result.raw < 0);
    if (times % 2 == 1) result = product(result, base);
    base = product(base, base);
  }
  return result;
}

std::string decimal_text(std::int64_t digits, std::int32_t places) {
  std::string text = std::to_string(digits < 0 ? -digits : digits);
  const auto after_point = static_cast<std::size_t>(places);
  text.insert(0, std::max(text.size(), after_point + 1) - text.size(), '0');
  text.insert(text.size() - after_point, ".");
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return (digits < 0 ? "-" : "") + text;
}

}  // namespace spar
