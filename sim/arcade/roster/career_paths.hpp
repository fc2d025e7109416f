// The one list of paths behind a season's `expect` steps and a career's JSON.
#pragma once

#include "play/paths.hpp"
#include "roster/arcade.hpp"

namespace spar {

std::vector<Reading> read_career_paths(const Arcade& arcade);

}  // namespace spar
