#include "core/base/expression.hpp"

#include <limits>

namespace spar {
namespace {

constexpr std::int64_t kLargestValue = std::numeric_limits<std::int32_t>::max();

std::int64_t absolute(std::int64_t value) { return value < 0 ? -value : value; }

void shorten(Millis& steady_for, std::int64_t millis) {
  steady_for.raw = static_cast<std::int32_t>(std::clamp<std::int64_t>(millis, 1, steady_for.raw));
}

// The sign of left - right, which holds until the two meet.
std::int64_t order_of(Trend left, Trend right, Millis& steady_for) {
  const std::int64_t gap = left.value - right.value;
  const std::int64_t closing = right.slope - left.slope;
  if (closing != 0 && (gap == 0 || (gap > 0) == (closing > 0))) shorten(steady_for, gap / closing);
  return gap;
}

Trend saturated(Trend trend, Millis& steady_for) {
  if (trend.slope != 0) shorten(steady_for, (kLargestValue - absolute(trend.value)) / absolute(trend.slope));
  return {std::clamp(trend.value, -kLargestValue, kLargestValue),
          std::clamp(trend.slope, -kLargestValue, kLargestValue)};
}

Trend truth(bool holds) { return {holds ? 1 : 0, 0}; }

Trend quotient(Op op, Trend left, Trend right, Millis& steady_for) {
  if (left.slope != 0 || right.slope != 0) steady_for = 1_ms;
  if (right.value == 0) return {0, 0};
  return {op == Op::divide ? left.value / right.value : left.value % right.value, 0};
}

}  // namespace

Trend combine(Op op, Trend left, Trend right, Millis& steady_for) {
  const auto order = [&] { return order_of(left, right, steady_for); };
  const auto is_set = [&](Trend trend) { return order_of(trend, {0, 0}, steady_for) != 0; };
  switch (op) {
    case Op::add: return saturated({left.value + right.value, left.slope + right.slope}, steady_for);
    case Op::subtract: return saturated({left.value - right.value, left.slope - right.slope}, steady_for);
    case Op::multiply:
      if (left.slope != 0 && right.slope != 0) steady_for = 1_ms;
      return saturated({left.value * right.value, left.slope * right.value + right.slope * left.value}, steady_for);
    case Op::divide:
    case Op::remainder: return quotient(op, left, right, steady_for);
    case Op::minimum: return order() <= 0 ? left : right;
    case Op::maximum: return order() >= 0 ? left : right;
    case Op::less: return truth(order() < 0);
    case Op::less_equal: return truth(order() <= 0);
    case Op::greater: return truth(order() > 0);
    case Op::greater_equal: return truth(order() >= 0);
    case Op::equal: return truth(order() == 0);
    case Op::not_equal: return truth(order() != 0);
    case Op::logical_and: return truth(is_set(left) && is_set(right));
    case Op::logical_or: return truth(is_set(left) || is_set(right));
    default: return left;
  }
}

}  // namespace spar
