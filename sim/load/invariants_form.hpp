// A scenario's `invariants` key.
#pragma once

#include "load/declared.hpp"
#include "play/scenario.hpp"

namespace spar {

void fill_invariants(Form& form, Scenario& scenario, const Declared& declared);

}  // namespace spar
