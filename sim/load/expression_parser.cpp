#include "load/expression_parser.hpp"

#include <fmt/core.h>

#include <limits>

#include "load/composites.hpp"

namespace spar {
namespace {

struct Infix {
  std::string_view spelling;
  Op op;
  int binding;
};

constexpr int kNotBinding = 3;
constexpr int kComparisonBinding = 4;
constexpr int kSignBinding = 7;

// Longer spellings come before their prefixes.
constexpr auto kInfixes = std::to_array<Infix>({
    {"or", Op::logical_or, 1},
    {"||", Op::logical_or, 1},
    {"and", Op::logical_and, 2},
    {"&&", Op::logical_and, 2},
    {"<=", Op::less_equal, 4},
    {">=", Op::greater_equal, 4},
    {"==", Op::equal, 4},
    {"!=", Op::not_equal, 4},
    {"<", Op::less, 4},
    {">", Op::greater, 4},
    {"=", Op::equal, 4},
    {"+", Op::add, 5},
    {"-", Op::subtract, 5},
    {"*", Op::multiply, 6},
    {"/", Op::divide, 6},
    {"%", Op::remainder, 6},
});

bool is_word_letter(char letter) {
  return std::string_view{" \t\n()<>=!+-*/%&|,"}.find(letter) == std::string_view::npos;
}

// Precedence climbing, straight to postfix code.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const std::vector<Term>& vocabulary)
      : rest_(trimmed(text)), vocabulary_(vocabulary) {}

  Expression parse() {
    parse_above(0);
    if (!rest_.empty())
      throw BadValue(fmt::format("expected an operator such as `and` or `<` before {}", ticked(rest_)));
    return std::move(expression_);
  }

 private:
  [[nodiscard]] bool is_next(std::string_view token) const {
    if (ascii_lower(rest_.substr(0, token.size())) != ascii_lower(token)) return false;
    return !is_word_letter(token.back()) || rest_.size() == token.size() || !is_word_letter(rest_[token.size()]);
  }

  bool take(std::string_view token) {
    if (!is_next(token)) return false;
    rest_ = trimmed(rest_.substr(token.size()));
    return true;
  }

  void require(std::string_view token) {
    if (!take(token))
      throw BadValue(fmt::format("expected `{}` {}", token, rest_.empty() ? "at the end" : "before " + ticked(rest_)));
  }

  void emit(Instruction instruction) {
    constexpr std::size_t kLongest = 1000;
    if (expression_.code.size() >= kLongest)
      throw BadValue(fmt::format("the expression is over the limit of {} terms", kLongest));
    expression_.code.push_back(instruction);
  }

  // Each level of recursion holds at most one value on the evaluation stack.
  void parse_above(int binding) {
    if (++depth_ >= kDeepestExpression)
      throw BadValue(fmt::format("the expression is nested over the limit of {} levels", kDeepestExpression));
    parse_operand();
    bool has_compared = false;
    while (true) {
      const auto* const infix =
          std::ranges::find_if(kInfixes, [this](const Infix& each) { return is_next(each.spelling); });
      if (infix == kInfixes.end() || infix->binding <= binding) break;
      if (infix->binding == kComparisonBinding && has_compared)
        throw BadValue("comparisons cannot be chained", "write `a < b and b < c`");
      has_compared = infix->binding == kComparisonBinding;
      take(infix->spelling);
      parse_above(infix->binding);
      emit({.op = infix->op});
    }
    --depth_;
  }

  void parse_operand() {
    if (take("not") || take("!")) {
      parse_above(kNotBinding);
      emit({.op = Op::logical_not});
    } else if (take("-")) {
      parse_above(kSignBinding);
      emit({.op = Op::negate});
    } else if (take("(")) {
      parse_above(0);
      require(")");
    } else if (const bool is_minimum = take("min"); is_minimum || take("max")) {
      require("(");
      parse_above(0);
      require(",");
      parse_above(0);
      require(")");
      emit({.op = is_minimum ? Op::minimum : Op::maximum});
    } else {
      emit(take_term());
    }
  }

  Instruction take_term() {
    if (take("true")) return {.value = 1};
    if (take("false")) return {.value = 0};
    // The longest name that fits, since an id may have a hyphen in it.
    const Term* best = nullptr;
    for (const Term& term : vocabulary_) {
      if (is_next(term.name) && (best == nullptr || term.name.size() > best->name.size())) best = &term;
    }
    if (best != nullptr) {
      take(best->name);
      return best->meaning;
    }
    const std::string_view word{rest_.begin(), std::ranges::find_if_not(rest_, is_word_letter)};
    if (word.empty())
      throw BadValue("expected a name or a number " + (rest_.empty() ? "at the end" : "before " + ticked(rest_)));
    if (word.front() < '0' || word.front() > '9') throw unknown_name("name", word, names_in(vocabulary_));
    if (rest_.substr(word.size()).starts_with('%')) {
      throw BadValue("a condition has no percentages",
                     "compare `self.hp_percent` or `target.hp_percent` with a plain number");
    }
    take(word);
    return {.value = number_in(word)};
  }

  static std::int32_t number_in(std::string_view word) {
    const std::string unit = parse_decimal(word).unit;
    const bool is_plain = unit.empty() || unit == "px";
    const std::int64_t value =
        is_plain ? parse_whole(word.substr(0, word.size() - unit.size())) : parse_milliseconds(word);
    if (value > std::numeric_limits<std::int32_t>::max()) throw BadValue(ticked(word) + " is too large");
    return static_cast<std::int32_t>(value);
  }

  std::string_view rest_;
  const std::vector<Term>& vocabulary_;
  Expression expression_;
  std::size_t depth_ = 0;
};

}  // namespace

Expression parse_expression(std::string_view text, const std::vector<Term>& vocabulary) {
  return ExpressionParser{text, vocabulary}.parse();
}

}  // namespace spar
