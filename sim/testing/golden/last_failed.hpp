// The list behind `--failed`: `spar-results/failed`, with a version on its first line and then a test on each.
#pragma once

#include "golden/harness.hpp"

namespace spar {

// Throws InputError for a list that is damaged, or from a newer spar.
std::vector<const Case*> those_that_failed(const std::vector<const Case*>& cases);

// Tests that did not run keep their place. A list from a newer spar is left alone. Throws InputError if it cannot
// write.
void record_failures(const std::vector<CaseResult>& results);

}  // namespace spar
