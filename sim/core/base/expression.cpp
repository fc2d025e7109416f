#include "core/base/expression.hpp"

#include <algorithm>

namespace spar {
namespace {

Number truth(bool holds) { return holds ? kOne : Number{}; }

Number floor_of(Number value) { return value - Number{(value.raw % kOne.raw + kOne.raw) % kOne.raw}; }

Number unary(const Expression& expression, const Instruction& instruction, Number value) {
  switch (instruction.op) {
    case Op::negate: return -value;
    case Op::logical_not: return truth(value.raw == 0);
    case Op::absolute: return magnitude(value);
    case Op::floor: return floor_of(value);
    case Op::ceiling: return -floor_of(-value);
    case Op::round: return floor_of(value + kOne / 2);
    default:
      return expression.tables[static_cast<std::size_t>(
          instruction.value + std::clamp<std::int64_t>(value.raw / kOne.raw, 1, instruction.argument) - 1)];
  }
}

Number binary(Op op, Number left, Number right) {
  switch (op) {
    case Op::add: return left + right;
    case Op::subtract: return left - right;
    case Op::multiply: return product(left, right);
    case Op::divide: return magnitude(right) < kOne ? Number{} : number(left.raw / right.raw);
    case Op::exact_divide: return quotient(left, right);
    case Op::remainder: return right.raw == 0 ? right : Number{left.raw % right.raw};
    case Op::power: return power(left, right);
    case Op::minimum: return std::min(left, right);
    case Op::maximum: return std::max(left, right);
    case Op::less: return truth(left < right);
    case Op::less_equal: return truth(left <= right);
    case Op::greater: return truth(left > right);
    case Op::greater_equal: return truth(left >= right);
    case Op::equal: return truth(left == right);
    case Op::not_equal: return truth(left != right);
    case Op::logical_and: return truth(left.raw != 0 && right.raw != 0);
    default: return truth(left.raw != 0 || right.raw != 0);
  }
}

Number held_in_range(Number value) { return std::clamp(value, -kLargestNumber, kLargestNumber); }

void shorten(Millis& steady_for, std::int64_t millis) {
  steady_for.raw = static_cast<std::int32_t>(std::clamp<std::int64_t>(millis, 1, steady_for.raw));
}

// Which of the two is larger stays the same until they meet.
void hold_order(Trend left, Trend right, Millis& steady_for) {
  const std::int64_t gap = (left.value - right.value).raw;
  const std::int64_t closing = (right.slope - left.slope).raw;
  if (closing != 0 && (gap == 0 || (gap > 0) == (closing > 0))) shorten(steady_for, gap / closing);
}

// Whether multiplying by it rounds nothing, so that a trend stays a straight line.
bool is_whole(Trend trend) { return trend.slope.raw == 0 && trend.value.raw % kOne.raw == 0; }

Number slope_of(Op op, Trend left, Trend right, Millis& steady_for) {
  switch (op) {
    case Op::negate: return -left.slope;
    case Op::add: return left.slope + right.slope;
    case Op::subtract: return left.slope - right.slope;
    case Op::multiply:
      if (is_whole(left)) return product(left.value, right.slope);
      if (is_whole(right)) return product(left.slope, right.value);
      break;
    case Op::minimum:
    case Op::maximum:
      hold_order(left, right, steady_for);
      return (left.value <= right.value) == (op == Op::minimum) ? left.slope : right.slope;
    case Op::less:
    case Op::less_equal:
    case Op::greater:
    case Op::greater_equal:
    case Op::equal:
    case Op::not_equal: hold_order(left, right, steady_for); return {};
    case Op::logical_not:
    case Op::logical_and:
    case Op::logical_or:
      hold_order(left, {}, steady_for);
      hold_order(right, {}, steady_for);
      return {};
    default: break;
  }
  steady_for = 1_ms;
  return {};
}

bool is_in_range(const Expression& expression, const Instruction& instruction, std::int64_t left_after) {
  const auto is_from = [&](std::int64_t low, std::int64_t high) {
    return instruction.value >= low && instruction.value <= high;
  };
  switch (instruction.op) {
    case Op::constant: return is_from(-rounded(kLargestNumber), rounded(kLargestNumber));
    case Op::millionths: return is_from(-kLargestNumber.raw, kLargestNumber.raw);
    case Op::look_up:
      return instruction.argument > 0 && is_from(0, std::ssize(expression.tables) - instruction.argument);
    case Op::skip:
    case Op::skip_unless: return is_from(0, left_after);
    default: return true;
  }
}

}  // namespace

Number Plainly::apply(const Expression& expression, const Instruction& instruction, const Number* operands) {
  Number result;
  if (instruction.op == Op::between) {
    result = operands[0] + product(held_in_range(operands[1] - operands[0]), operands[2]);
  } else {
    result = operands_of(instruction.op) == 1 ? unary(expression, instruction, operands[0])
                                              : binary(instruction.op, operands[0], operands[1]);
  }
  if (magnitude(result) <= kLargestNumber) return result;
  has_overflowed = true;
  return held_in_range(result);
}

Trend OverTime::apply(const Expression& expression, const Instruction& instruction, const Trend* operands) {
  std::array<Trend, 3> given{};
  std::copy_n(operands, operands_of(instruction.op), given.begin());
  const std::array values{given[0].value, given[1].value, given[2].value};
  Trend result{plainly.apply(expression, instruction, values.data())};
  if (given[0].slope.raw == 0 && given[1].slope.raw == 0) return result;
  result.slope = held_in_range(slope_of(instruction.op, given[0], given[1], steady_for));
  if (result.slope.raw != 0)
    shorten(steady_for, (kLargestNumber - magnitude(result.value)).raw / magnitude(result.slope).raw);
  return result;
}

bool OverTime::is_true(Trend trend) {
  hold_order(trend, {}, steady_for);
  return trend.value.raw != 0;
}

bool is_well_formed(const Expression& expression) {
  constexpr std::int64_t kUnreached = -1;
  const std::vector<Instruction>& code = expression.code;
  std::vector<std::int64_t> depth_at(code.size() + 1, kUnreached);
  depth_at.front() = 0;
  const auto reaches = [&](std::size_t place, std::int64_t depth) {
    const std::int64_t known = std::exchange(depth_at[place], depth);
    return depth < std::int64_t{kDeepestExpression} && (known == kUnreached || known == depth);
  };
  for (std::size_t place = 0; place < code.size(); ++place) {
    const Instruction& instruction = code[place];
    const std::int64_t depth = depth_at[place] - static_cast<std::int64_t>(operands_of(instruction.op));
    if (depth < 0 || !is_in_range(expression, instruction, static_cast<std::int64_t>(code.size() - place - 1)))
      return false;
    const bool skips = instruction.op == Op::skip || instruction.op == Op::skip_unless;
    if (skips && !reaches(place + 1 + static_cast<std::size_t>(instruction.value), depth)) return false;
    if (instruction.op != Op::skip && !reaches(place + 1, skips ? depth : depth + 1)) return false;
  }
  return depth_at.back() <= 1;
}

}  // namespace spar
