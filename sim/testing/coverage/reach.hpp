// Which of a rule set's named entries a scenario can come to use, so that it is not played for changes to the rest.
#pragma once

#include <set>

#include "coverage/values.hpp"

namespace spar {

// One entry can lead to another only by its name, so this follows names. It errs towards using too much.
class Reach {
 public:
  Reach(const Node& scenario, const Node& rules);

  [[nodiscard]] bool may_use(const WrittenValue& value) const;

 private:
  std::set<std::pair<std::string, std::string>> unreached_;  // Such as {"abilities", "jab"}.
};

}  // namespace spar
