// Playing a recorded run again with some values changed.
#pragma once

#include "load/rules_text.hpp"
#include "replay/recording.hpp"

namespace spar {

class WhatIf {
 public:
  // Throws InputError if the run cannot be played again as it was.
  explicit WhatIf(const Recording& original);

  // The rules' values in the original.
  [[nodiscard]] const std::vector<RuleValue>& values() const { return values_; }
  // Throws InputError for a change that makes no sense.
  Trace play_with(const Overrides& changes);

 private:
  RuleLibrary library_;
  Setup setup_;
  std::vector<RuleValue> values_;
};

}  // namespace spar
