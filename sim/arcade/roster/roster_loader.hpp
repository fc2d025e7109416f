// From a YAML file to a Roster. Everything here throws InputError.
#pragma once

#include "roster/roster.hpp"

namespace spar {

// `reference` is `default`, a path, or a roster written in place. An override goes to the roster or to its rules,
// by the first key of its path.
Roster load_roster(const Node& reference, const LoadOptions& options, RuleLibrary& library);

// The built-in one, if there is no file.
Roster load_roster(const std::optional<std::string>& file, const LoadOptions& options, RuleLibrary& library);

}  // namespace spar
