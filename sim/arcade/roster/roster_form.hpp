// The keys of a roster.
#pragma once

#include "load/form.hpp"
#include "roster/roster.hpp"

namespace spar {

constexpr std::size_t kMostContenders = 24;
constexpr std::size_t kMostGames = 12;

void fill_roster(Form& form, Roster& roster);
Description describe_roster_format();

}  // namespace spar
