#pragma once

#include "roster/arcade.hpp"

namespace spar {

// A career, for the terminal.
std::string career_text(const Arcade& arcade);

}  // namespace spar
