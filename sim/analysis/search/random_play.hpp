// Inputs of every kind, at random times.
#pragma once

#include "search/chooser.hpp"
#include "search/scripts.hpp"

namespace spar {

Script random_inputs(const Stage& stage, Millis length, Chooser& choose);

}  // namespace spar
