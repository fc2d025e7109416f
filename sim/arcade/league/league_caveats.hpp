// Finding the ways in which a league's or a match's numbers may mislead.
#pragma once

#include "league/league.hpp"
#include "report/warning.hpp"

namespace spar {

WarningList warnings_of(const League& league);

// Of one fight of one seating.
WarningList warnings_of(const Roster& roster, const Seating& seating, std::uint64_t fight, RuleLibrary& library);

}  // namespace spar
