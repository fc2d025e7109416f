// Applying all that one round of an instant has resolved.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The results were all worked out from the state before any of them, and they are applied so that their order changes
// nothing but the order of the events. Knockouts wait for settle_knockouts, and signals for fire_triggers.
void apply_results(Fight& fight);

// The undying keep their last bit of health.
inline Health health_to_lose(const Actor& actor) {
  return actor.grants.has(Grant::undying) && actor.hp > 0 ? actor.hp - 1 : actor.hp;
}

}  // namespace spar
