// Values that load, and do nothing. Files that have them were once accepted, so they are no errors.
#pragma once

#include "load/rule_set.hpp"

namespace spar {

// `tree` is what the rules were read from.
std::vector<Problem> dead_values_in(const Node& tree, const Rules& rules);

// An actor's own `damage`, where the first ability of its kit hits nobody.
std::vector<Problem> dead_values_in(const Node& scenario, const Stage& stage);

}  // namespace spar
