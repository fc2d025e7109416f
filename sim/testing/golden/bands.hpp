// Balance bands, as a part of `spar test`.
#pragma once

#include "load/setup.hpp"
#include "report/warning.hpp"

namespace spar {

// Plays the scenario's batch and its searches, and reports each band that they are outside of. Empty if all hold.
// Adds to `warnings` the ways in which the batch may mislead, whether they hold or not.
std::string report_broken_bands(const Setup& setup, const Scenario& scenario, RuleLibrary& library, std::size_t jobs,
                                WarningList& warnings);

}  // namespace spar
