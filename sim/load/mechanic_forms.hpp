// The keys of a rule set that are about the world and the optional mechanics.
#pragma once

#include "core/model/rules.hpp"
#include "load/form.hpp"

namespace spar {

// After the abilities and the items.
void fill_mechanics(Form& form, Rules& rules);

}  // namespace spar
