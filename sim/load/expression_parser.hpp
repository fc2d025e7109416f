// Compiles conditions such as `target.hp > 25 and not self.attacking`, and formulas such as `1s / attack_speed`.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "core/base/expression.hpp"

namespace spar {

struct Term {
  std::string name;
  Instruction meaning;
  bool is_whole = true;  // It is one of the names that conditions in whole numbers can use.
};

struct LookUpTable {
  std::string name;
  std::vector<Number> values;
};

// The names that an expression can use, in any letter case. Of two with one name, the first counts.
class Vocabulary {
 public:
  explicit Vocabulary(std::vector<Term> known, std::vector<LookUpTable> look_ups = {});

  [[nodiscard]] const Term* find(std::string_view name) const;

  const std::vector<Term> terms;
  const std::vector<LookUpTable> tables;
  std::size_t longest_name = 0;

 private:
  std::unordered_map<std::string, std::size_t> places_;
};

// A condition or a score divides as whole numbers do, unless it has something in it that is not one: a fraction, a
// percentage, a stat, or a function other than min and max. A formula never does.
enum class Division : std::uint8_t { whole_if_all_is, exact };

// Throws BadValue, naming the word at fault.
Expression parse_expression(std::string_view text, const Vocabulary& vocabulary,
                            Division division = Division::whole_if_all_is);

}  // namespace spar
