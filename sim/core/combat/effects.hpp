// Resolving effects: whom each reaches, and with what numbers. That changes nothing but counts of draws; the Results
// wait for apply_results.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Dashes and leaps are left to lunges.hpp.
void resolve_effect(Fight& fight, const Effect& effect, const Cause& cause);
void resolve_effects(Fight& fight, const std::vector<Effect>& effects, const Cause& cause);
// A buff's, at a tick or at its end. An amount counts once for each stack, unless its formula names `stacks` itself.
void resolve_ticks(Fight& fight, const std::vector<Effect>& effects, const Cause& cause);

// Its `when` and its `chance`. This gives the cause the effect's own dice.
bool comes_about(Fight& fight, const Effect& effect, Cause& cause);

}  // namespace spar
