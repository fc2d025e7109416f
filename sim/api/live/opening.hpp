// Loading a scenario that is to be driven.
#pragma once

#include "load/origin.hpp"

namespace spar {

// With all that it takes to read more steps for it, and to write it out again.
struct OpenedScenario {
  Scenario scenario;
  RuleSet rule_set;
  Origin origin;
  bool has_time_limit = false;  // From `duration`, or from a policy.
};

// Empty options are none. Throws InputError.
OpenedScenario open_scenario(std::string_view yaml, std::string_view options_json);

}  // namespace spar
