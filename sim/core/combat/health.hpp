// Losing and regaining health.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The base times each factor, rounded once, half up.
std::int32_t modified_damage(std::int32_t base, std::array<Percent, 3> factors);

inline Percent vulnerability_of(const Actor& actor) { return kWhole + actor.bonus[index_of(Stat::damage_taken)]; }

std::int32_t drain_shield(Fight& fight, ActorId id, std::int32_t amount);
void announce_harm(Fight& fight, ActorId id, std::int32_t amount);

// Drains the shield and then health, and returns what the shield absorbed. The knockout waits for settle_knockouts.
// It goes on the books of `slot`, if any, so that amount = absorbed + dealt + overkill.
inline std::int32_t drain_health(Fight& fight, ActorId id, std::int32_t amount, SlotId slot) {
  Actor& actor = fight.state.actors[id];
  const std::int32_t absorbed = actor.shield.exists() ? drain_shield(fight, id, amount) : 0;
  const std::int32_t dealt = std::min(amount - absorbed, actor.hp);
  actor.hp -= dealt;
  actor.damage_taken += dealt;
  if (slot) {
    Slot& books = fight.state.slots[slot];
    books.absorbed += absorbed;
    books.dealt += dealt;
    books.overkill += amount - absorbed - dealt;
  }
  if (actor.hp == 0 && !actor.ko) fight.agenda.knockouts = true;
  if (fight.is_guided) [[unlikely]]
    announce_harm(fight, id, amount);
  fight.announce(kHealthNews);
  return absorbed;
}

// Damage from nobody: it neither turns an NPC hostile nor staggers it, and no modifier changes it.
void damage(Fight& fight, ActorId id, std::int32_t amount);
bool heal(Fight& fight, ActorId id, std::int32_t amount);

}  // namespace spar
