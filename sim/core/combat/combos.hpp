// Sequences of hits whose last one is quicker or stronger.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The combo that the ability would finish if it were pressed now.
ComboId combo_finished_by(const Rules& rules, const Actor& actor, AbilityId ability, Millis now);
// How many hits of some combo have landed so far.
std::int32_t combo_progress(const Rules& rules, const Actor& actor, Millis now);
// The first instant at which a press no longer continues the chain.
inline Millis chain_breaks(const Rules& rules, const Actor& actor) {
  return actor.chain.last_impact + rules.combos.window + 1_ms;
}

void chain_press(Fight& fight, ActorId id);
void chain_impact(Fight& fight, ActorId id, bool has_landed);

}  // namespace spar
