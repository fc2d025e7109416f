// From files to tests.
#pragma once

#include "golden/suite.hpp"

namespace spar {

// A file with `cases` gives one for each. One whose name starts with `_` gives none, if a scenario extends it.
// A file that is broken gives one, and reading that throws its error.
std::vector<Case> tests_in(const std::vector<Case>& files, std::size_t jobs);

}  // namespace spar
