// Which of the rules that were corrected since version 1 a run has met. docs/install.md lists them.
#pragma once

#include "play/scenario.hpp"

namespace spar {

// The first that it meets up to this time, in a few words. Empty if there is none.
std::string correction_met_by(const Scenario& scenario, Millis time);

}  // namespace spar
