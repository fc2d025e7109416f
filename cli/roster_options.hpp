// What the arcade's commands share.
#pragma once

#include "command.hpp"
#include "roster/arcade.hpp"

namespace spar::cli {

// `--roster`, and what changes it or its rules.
std::vector<Option> roster_options();

// GAME, and one or two CHARACTERs.
std::vector<Option> lineup_options();
Act lineup_from(const Arguments& arguments, const Roster& roster);

}  // namespace spar::cli
