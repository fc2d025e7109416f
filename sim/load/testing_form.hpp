// The keys that say how `spar test` treats a scenario: `golden`, `skip` and `known_failure`.
#pragma once

#include "load/form.hpp"
#include "play/scenario.hpp"

namespace spar {

// After the script.
void fill_testing(Form& form, Scenario& scenario);

// The `only` of a golden or a snapshot.
void fill_only(Form& form, std::vector<std::string>& only);

}  // namespace spar
