// The `objectives` key of a scenario.
#pragma once

#include "load/cast.hpp"
#include "load/form.hpp"

namespace spar {

void fill_objectives(Form& form, Stage& stage, Cast& cast);

}  // namespace spar
