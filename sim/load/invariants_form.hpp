// A scenario's `invariants` key.
#pragma once

#include "load/declared.hpp"
#include "load/loader.hpp"

namespace spar {

void fill_invariants(Form& form, Scenario& scenario, const Declared& declared, const Document& document);

}  // namespace spar
