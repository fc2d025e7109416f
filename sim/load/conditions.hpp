// The names that a condition over a fight can use, and a scenario's `invariants` key.
#pragma once

#include "load/expression_parser.hpp"
#include "load/form.hpp"
#include "play/scenario.hpp"

namespace spar {

std::vector<Term> condition_vocabulary(const Rules& rules);

void fill_invariants(Form& form, Scenario& scenario);

}  // namespace spar
