// Formulas and conditions, compiled at load to postfix code. What their variables mean is up to the caller.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "core/base/number.hpp"
#include "core/base/where.hpp"

namespace spar {

// `divide` is that of whole numbers. `skip_unless` takes a condition off the stack, and both skips pass over `value`
// instructions.
SPAR_ENUM(Op, constant, variable, negate, logical_not, add, subtract, multiply, divide, remainder, minimum, maximum,
          less, less_equal, greater, greater_equal, equal, not_equal, logical_and, logical_or, millionths, exact_divide,
          power, absolute, floor, ceiling, round, look_up, between, skip_unless, skip);

struct Instruction {
  Op op = Op::constant;
  std::int64_t value = 0;     // The constant, which variable, or where a look-up's table starts.
  std::int32_t argument = 0;  // What the variable is about, such as an ability; or the table's length.
  SPAR_FIELDS(Instruction, op, value, argument);
};

constexpr std::size_t kDeepestExpression = 32;

struct Expression {
  std::vector<Instruction> code;  // With none, it is true.
  std::vector<Number> tables;
  std::string text;
  Where where;
  SPAR_FIELDS(Expression, code, tables, text, where);
};

// How many values the instruction takes off the stack.
constexpr std::size_t operands_of(Op op) {
  switch (op) {
    case Op::constant:
    case Op::millionths:
    case Op::variable:
    case Op::skip: return 0;
    case Op::negate:
    case Op::logical_not:
    case Op::absolute:
    case Op::floor:
    case Op::ceiling:
    case Op::round:
    case Op::look_up:
    case Op::skip_unless: return 1;
    case Op::between: return 3;
    default: return 2;
  }
}

constexpr bool is_comparison(Op op) {
  return op == Op::less || op == Op::less_equal || op == Op::greater || op == Op::greater_equal || op == Op::equal ||
         op == Op::not_equal;
}

// Whether running it stays within its code, its tables and the stack.
bool is_well_formed(const Expression& expression);

// A value, and how much it grows each millisecond while nothing happens.
struct Trend {
  Number value;
  Number slope;
};

// The two ways to work an expression out. In both, division by zero gives zero, and results stop at kLargestNumber.
struct Plainly {
  using Value = Number;
  bool has_overflowed = false;

  Number apply(const Expression& expression, const Instruction& instruction, const Number* operands);
  static bool is_true(Number value) { return value.raw != 0; }
};

// This one also finds for how long the result is sure to follow its trend, which lets a policy sleep on `time > 30s`.
struct OverTime {
  using Value = Trend;
  Millis steady_for = kLongestRun + 1_ms;
  Plainly plainly;

  Trend apply(const Expression& expression, const Instruction& instruction, const Trend* operands);
  bool is_true(Trend trend);
};

// `read(instruction)` gives a variable's value.
template <class Way, class Read>
typename Way::Value evaluate(const Expression& expression, Way& way, const Read& read) {
  using Value = typename Way::Value;
  const auto constant = [](Number fixed) {
    if constexpr (std::is_same_v<Value, Number>) {
      return fixed;
    } else {
      return Value{fixed};
    }
  };
  // In a union, because clearing it would cost more than most expressions do.
  union Stack {
    Stack() {}                         // NOLINT(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init)
    Value values[kDeepestExpression];  // NOLINT(modernize-avoid-c-arrays)
  } stack;
  Value* top = stack.values;
  const std::vector<Instruction>& code = expression.code;
  for (auto next = code.begin(); next != code.end(); ++next) {
    switch (next->op) {
      case Op::constant: *top++ = constant(number(next->value)); break;
      case Op::millionths: *top++ = constant({next->value}); break;
      case Op::variable: *top++ = read(*next); break;
      case Op::skip_unless:
        if (way.is_true(*--top)) break;
        [[fallthrough]];
      case Op::skip: next += static_cast<std::ptrdiff_t>(next->value); break;
      default:
        top -= operands_of(next->op);
        *top = way.apply(expression, *next, top);
        ++top;
    }
  }
  return top == stack.values ? constant(kOne) : top[-1];
}

}  // namespace spar
