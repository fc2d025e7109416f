#include "core/health.hpp"

namespace spar {

void damage(Fight& fight, ActorId id, std::int32_t amount) {
  drain_health(fight, id, amount);
  fight.record({.kind = EventKind::damaged, .actor = id, .amount = amount, .hp = fight.state.actors[id].hp});
}

bool heal(Fight& fight, ActorId id, std::int32_t amount) {
  Actor& actor = fight.state.actors[id];
  if (actor.ko && !(id == kPlayer && fight.stage.rules.knockout.can_heal)) {
    return fight.refuse({.actor = id, .attempt = Attempt::heal, .reason = Refusal::knocked_out});
  }
  const std::int32_t gained = std::min(amount, fight.stage.actors[id].max_hp - actor.hp);
  actor.hp += gained;
  fight.announce(kHealthNews);
  fight.record({.kind = EventKind::healed, .actor = id, .amount = gained, .hp = actor.hp});
  return true;
}

}  // namespace spar
