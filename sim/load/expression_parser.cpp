#include "load/expression_parser.hpp"

#include <fmt/format.h>

#include <limits>

#include "core/base/hash.hpp"
#include "core/model/formula.hpp"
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
constexpr int kPowerBinding = 8;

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
    {"/", Op::exact_divide, 6},
    {"%", Op::remainder, 6},
    {"^", Op::power, kPowerBinding},
});

struct Function {
  std::string_view name;
  Op op;
};

constexpr auto kFunctions = std::to_array<Function>({
    {"min", Op::minimum},
    {"max", Op::maximum},
    {"abs", Op::absolute},
    {"floor", Op::floor},
    {"ceil", Op::ceiling},
    {"round", Op::round},
});

bool is_word_letter(char letter) {
  return std::string_view{" \t\n()<>=!+-*/%&|,^[]"}.find(letter) == std::string_view::npos;
}

// Precedence climbing, straight to postfix code.
class ExpressionParser {
 public:
  ExpressionParser(std::string_view text, const Vocabulary& vocabulary)
      : rest_(trimmed(text)), vocabulary_(vocabulary), expression_{.text = std::string{rest_}} {}

  Expression parse(Division division) {
    parse_above(0);
    if (!rest_.empty())
      throw BadValue(fmt::format("expected an operator such as `and` or `<` before {}", ticked(rest_)));
    for (Instruction& each : expression_.code) {
      if (each.op == Op::exact_divide && is_all_whole_ && division == Division::whole_if_all_is) each.op = Op::divide;
    }
    if (!is_well_formed(expression_)) throw nested_too_deeply();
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

  static BadValue nested_too_deeply() {
    return BadValue(fmt::format("the expression is nested over the limit of {} levels", kDeepestExpression));
  }

  [[nodiscard]] BadValue expected(std::string_view what) const {
    if (!rest_.empty()) return BadValue(fmt::format("expected {} before {}", what, ticked(rest_)));
    const bool may_be_split = std::ranges::count(expression_.text, '(') > std::ranges::count(expression_.text, ')');
    return BadValue(fmt::format("expected {} at the end", what), may_be_split ? kQuoteFormulaHint : "");
  }

  void require(std::string_view token) {
    if (!take(token)) throw expected(ticked(token));
  }

  // A name alone may be a mode's or a stat's.
  bool take_call(std::string_view name, std::string_view bracket = "(") {
    if (!is_next(name) || !trimmed(rest_.substr(name.size())).starts_with(bracket)) return false;
    take(name);
    take(bracket);
    is_all_whole_ = is_all_whole_ && (name == "min" || name == "max");
    return true;
  }

  void parse_argument(std::string_view closed_by) {
    parse_above(0);
    require(closed_by);
  }

  void emit(Instruction instruction) {
    constexpr std::size_t kLongest = 1000;
    if (expression_.code.size() >= kLongest)
      throw BadValue(fmt::format("the expression is over the limit of {} terms", kLongest));
    expression_.code.push_back(instruction);
  }

  // Each level of recursion holds at most one value on the evaluation stack.
  void parse_above(int binding) {
    if (++depth_ >= kDeepestExpression) throw nested_too_deeply();
    parse_operand();
    bool has_compared = false;
    while (true) {
      const auto infix = std::ranges::find_if(kInfixes, [this](const Infix& each) { return is_next(each.spelling); });
      if (infix == kInfixes.end() || infix->binding <= binding) break;
      if (infix->binding == kComparisonBinding && has_compared)
        throw BadValue("comparisons cannot be chained", "write `a < b and b < c`");
      has_compared = infix->binding == kComparisonBinding;
      take(infix->spelling);
      is_all_whole_ = is_all_whole_ && infix->op != Op::power;
      parse_above(infix->op == Op::power ? kSignBinding : infix->binding);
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
    } else if (!parse_call()) {
      emit(take_term());
    }
  }

  bool parse_call() {
    for (const Function& function : kFunctions) {
      if (!take_call(function.name)) continue;
      if (operands_of(function.op) == 2) parse_argument(",");
      parse_argument(")");
      emit({.op = function.op});
      return true;
    }
    for (const LookUpTable& table : vocabulary_.tables) {
      if (!take_call(table.name, "[")) continue;
      parse_argument("]");
      emit({Op::look_up, std::ssize(expression_.tables), static_cast<std::int32_t>(table.values.size())});
      expression_.tables.insert(expression_.tables.end(), table.values.begin(), table.values.end());
      return true;
    }
    if (take_call("if")) return parse_choice();
    if (take_call("clamp")) return parse_clamp();
    return vocabulary_.find("hit.damage") != nullptr && take_call("random") && parse_random();
  }

  bool parse_choice() {
    std::vector<Instruction>& code = expression_.code;
    const auto skip_over = [&](Op skip, std::string_view closed_by, std::size_t further) {
      const std::size_t place = code.size();
      emit({.op = skip});
      parse_argument(closed_by);
      code[place].value = static_cast<std::int64_t>(code.size() - place - 1 + further);
    };
    parse_argument(",");
    skip_over(Op::skip_unless, ",", 1);
    skip_over(Op::skip, ")", 0);
    return true;
  }

  bool parse_clamp() {
    parse_argument(",");
    parse_argument(",");
    emit({.op = Op::maximum});
    parse_argument(")");
    emit({.op = Op::minimum});
    return true;
  }

  bool parse_random() {
    parse_argument(",");
    parse_argument(")");
    emit(reading_of(Variable::luck, Party::self, draws_++));
    emit({.op = Op::between});
    return true;
  }

  // The longest that fits, since an id may have a hyphen in it.
  const Term* take_name() {
    for (std::size_t length = std::min(rest_.size(), vocabulary_.longest_name); length > 0; --length) {
      if (length < rest_.size() && is_word_letter(rest_[length - 1]) && is_word_letter(rest_[length])) continue;
      if (const Term* const term = vocabulary_.find(rest_.substr(0, length))) {
        rest_ = trimmed(rest_.substr(length));
        return term;
      }
    }
    return nullptr;
  }

  Instruction take_term() {
    if (take("true")) return {.value = 1};
    if (take("false")) return {.value = 0};
    if (const Term* const term = take_name()) {
      is_all_whole_ = is_all_whole_ && term->is_whole;
      return term->meaning;
    }
    std::string_view word{rest_.begin(), std::ranges::find_if_not(rest_, is_word_letter)};
    if (word.empty()) throw expected("a name or a number");
    if ((word.front() < '0' || word.front() > '9') && word.front() != '.') throw unknown(word);
    if (rest_.substr(word.size()).starts_with('%')) word = rest_.substr(0, word.size() + 1);
    rest_ = trimmed(rest_.substr(word.size()));
    const Number value = number_in(word);
    if (value > kLargestNumber) throw BadValue(ticked(word) + " is too large");
    if (value.raw % kOne.raw == 0 && !word.ends_with('%')) return {.value = rounded(value)};
    is_all_whole_ = false;
    return {.op = Op::millionths, .value = value.raw};
  }

  [[nodiscard]] BadValue unknown(std::string_view word) const {
    const std::string_view after = trimmed(rest_.substr(word.size()));
    if (after.starts_with('[')) return unknown_name("table", word, names_in(vocabulary_.tables));
    if (after.starts_with('('))
      return unknown_name("function", word, {"min", "max", "abs", "floor", "ceil", "round", "clamp", "if", "random"});
    if (std::ranges::count(vocabulary_.tables, word, &LookUpTable::name) > 0)
      return BadValue(fmt::format("the table {} needs a place, as in {}[1]", ticked(word), printable(word)));
    return unknown_name("name", word, names_in(vocabulary_.terms));
  }

  static Number number_in(std::string_view word) {
    const Decimal written = parse_decimal(word);
    if (written.unit.empty() || written.unit == "px") return {written.millionths};
    if (written.unit == "%") return {parse_percent(word)};
    return number(std::min(parse_milliseconds(word), rounded(kLargestNumber) + 1));
  }

  std::string_view rest_;
  const Vocabulary& vocabulary_;
  Expression expression_;
  std::size_t depth_ = 0;
  // The formulas of one effect share its dice, so each starts from a draw of its own.
  std::int32_t draws_ = static_cast<std::int32_t>(hash_of(expression_.text) % (1U << 30U));
  bool is_all_whole_ = true;
};

}  // namespace

Vocabulary::Vocabulary(std::vector<Term> known, std::vector<LookUpTable> look_ups)
    : terms(std::move(known)), tables(std::move(look_ups)) {
  places_.reserve(terms.size());
  for (std::size_t place = 0; const Term& term : terms) {
    places_.emplace(ascii_lower(term.name), place++);
    longest_name = std::max(longest_name, term.name.size());
  }
}

const Term* Vocabulary::find(std::string_view name) const {
  const auto found = places_.find(ascii_lower(name));
  return found != places_.end() ? &terms[found->second] : nullptr;
}

Expression parse_expression(std::string_view text, const Vocabulary& vocabulary, Division division) {
  return ExpressionParser{text, vocabulary}.parse(division);
}

}  // namespace spar
