// Losing and regaining health.
#pragma once

#include "core/fight.hpp"

namespace spar {

// Returns how much was there to take. The knockout waits for settle_knockouts.
inline std::int32_t drain_health(Fight& fight, ActorId id, std::int32_t amount) {
  Actor& actor = fight.state.actors[id];
  const std::int32_t dealt = std::min(amount, actor.hp);
  actor.hp -= dealt;
  actor.damage_taken += dealt;
  if (actor.hp == 0 && !actor.ko) fight.agenda.knockouts = true;
  fight.announce(kHealthNews);
  return dealt;
}

// Damage from nobody: it neither turns an NPC hostile nor staggers it.
void damage(Fight& fight, ActorId id, std::int32_t amount);
bool heal(Fight& fight, ActorId id, std::int32_t amount);

}  // namespace spar
