// Small integer expressions, compiled at load to postfix code. What their variables mean is up to the caller.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "core/base/units.hpp"

namespace spar {

SPAR_ENUM(Op, constant, variable, negate, logical_not, add, subtract, multiply, divide, remainder, minimum, maximum,
          less, less_equal, greater, greater_equal, equal, not_equal, logical_and, logical_or);

struct Instruction {
  Op op = Op::constant;
  std::int32_t value = 0;     // The constant, or which variable.
  std::int32_t argument = 0;  // What the variable is about, such as an ability.
  SPAR_FIELDS(Instruction, op, value, argument);
};

constexpr std::size_t kDeepestExpression = 32;

struct Expression {
  std::vector<Instruction> code;
  SPAR_FIELDS(Expression, code);
};

// A value, and how much it grows each millisecond while nothing happens.
struct Trend {
  std::int64_t value;
  std::int64_t slope;
};

// Division by zero gives zero, and results saturate at 32 bits. `steady_for` is lowered to the milliseconds
// for which the result is sure to follow its trend, which lets a policy sleep on `time > 30s`.
Trend combine(Op op, Trend left, Trend right, Millis& steady_for);

// `read(instruction)` gives a variable's Trend.
template <class Read>
std::int64_t evaluate(const Expression& expression, const Read& read, Millis& steady_for) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-member-init): clearing it costs more than most conditions do.
  std::array<Trend, kDeepestExpression> stack;
  std::size_t depth = 0;
  for (const Instruction& instruction : expression.code) {
    if (instruction.op == Op::constant) {
      stack[depth++] = {instruction.value, 0};
    } else if (instruction.op == Op::variable) {
      stack[depth++] = read(instruction);
    } else if (instruction.op == Op::negate || instruction.op == Op::logical_not) {
      const Op against_zero = instruction.op == Op::negate ? Op::subtract : Op::equal;
      stack[depth - 1] = combine(against_zero, {0, 0}, stack[depth - 1], steady_for);
    } else {
      --depth;
      stack[depth - 1] = combine(instruction.op, stack[depth - 1], stack[depth], steady_for);
    }
  }
  if (depth == 0) return 1;
  if (stack[0].slope != 0) steady_for = 1_ms;
  return stack[0].value;
}

}  // namespace spar
