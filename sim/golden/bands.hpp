// Balance bands, as a part of `spar test`.
#pragma once

#include "load/setup.hpp"

namespace spar {

// Plays the scenario's batch and its searches, and reports each band that they are outside of. Empty if all hold.
std::string report_broken_bands(const Setup& setup, const Scenario& scenario, RuleLibrary& library, std::size_t jobs);

}  // namespace spar
