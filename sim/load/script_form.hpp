// The `script` key of a scenario.
#pragma once

#include "load/cast.hpp"
#include "play/scenario.hpp"

namespace spar {

// No step may come after `ends`.
void fill_script(Form& form, std::vector<Step>& script, Cast& cast, Millis ends);

}  // namespace spar
