// Compiles expressions such as `target.hp > 25 and not self.attacking`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/expression.hpp"

namespace spar {

struct Term {
  std::string name;
  Instruction meaning;
};

// Throws BadValue, naming the word at fault.
Expression parse_expression(std::string_view text, const std::vector<Term>& vocabulary);

}  // namespace spar
