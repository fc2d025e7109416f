// The `script` key of a scenario.
#pragma once

#include "load/cast.hpp"
#include "load/loader.hpp"

namespace spar {

// No step may be due after the scenario's `ends`. Each `repeat` is written out.
void fill_script(Form& form, Scenario& scenario, Cast& cast, const Document& document, Problems& problems);

// One step, or a list of them, for a run that has come to `times.low`. Only `due` says when each is. As in a script,
// naming an item defines it. Throws InputError.
std::vector<Step> read_steps(std::string_view yaml, Range<Millis> times, Stage& stage, const RuleSet& rule_set);

}  // namespace spar
