// A rule set's `movement`.
#pragma once

#include "core/model/movement_rules.hpp"
#include "load/form.hpp"

namespace spar {

void fill_movement(Form& form, MovementRules& rules);

}  // namespace spar
