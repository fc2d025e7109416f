// The `script` key of a scenario.
#pragma once

#include "load/cast.hpp"
#include "load/loader.hpp"

namespace spar {

// No step may be due after the scenario's `ends`. Each `repeat` is written out.
void fill_script(Form& form, Scenario& scenario, Cast& cast, const Document& document, Problems& problems);

}  // namespace spar
