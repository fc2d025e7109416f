// The options that change what is loaded, which the viewer shares.
#pragma once

#include "command.hpp"
#include "load/loader.hpp"

namespace spar::cli {

std::vector<Option> load_options();
// With --case, for a command that plays one scenario.
std::vector<Option> scenario_options();
Option fight_option();
LoadOptions load_options_from(const Arguments& arguments);

}  // namespace spar::cli
