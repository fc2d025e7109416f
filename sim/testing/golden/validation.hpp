#pragma once

#include "load/loader.hpp"

namespace spar {

// Loads a scenario, a rule set, a roster, a season or a project file, and plays nothing. Throws InputError.
void validate(const Document& document, const LoadOptions& options, RuleLibrary& library);

}  // namespace spar
