// What the steps of every script share: a time that never goes back, one verb, and snapshots with names of their own.
#pragma once

#include <unordered_map>

#include "core/base/units.hpp"
#include "load/form.hpp"

namespace spar {

class StepGrammar {
 public:
  explicit StepGrammar(Millis ends) : ends_(ends) {}

  // Returns the step's time.
  Millis begin_step(Form& form);

  // Whether the step has this verb, with a good value or not.
  bool has_verb(const Form& form, std::string_view verb);

  void claim_snapshot_name(const Form& form, const std::string& name);
  void end_step(const Form& form, std::string_view example) const;

 private:
  Millis ends_;
  Millis now_;
  std::vector<std::string_view> verbs_;
  std::unordered_map<std::string, int> snapshots_;
};

}  // namespace spar
