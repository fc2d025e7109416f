// Which of the formats a YAML file is in, told by its keys.
#pragma once

#include "load/loader.hpp"

namespace spar {

constexpr std::string_view kDefaultRoster = "default";

SPAR_ENUM(FileKind, scenario, rule_set, roster, season, project);

// A rule set has a key that only rule sets have, and none that only scenarios have. What extends a roster is one, and
// what has no key of either kind is what it extends.
FileKind kind_of(const Document& document);

std::string noun_of(FileKind kind);

// Throws InputError, saying what the file is for, unless it is a scenario.
void require_scenario(const Document& document);

// Whether it is a key at the top of that format.
bool is_scenario_key(std::string_view key);
bool is_rule_set_key(std::string_view key);

}  // namespace spar
