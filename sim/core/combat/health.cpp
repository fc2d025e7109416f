#include "core/combat/health.hpp"

#include "core/adventure/guidance.hpp"
#include "core/model/ledger.hpp"

namespace spar {

SPAR_COLD std::int32_t modified_damage(std::int32_t base, std::array<Percent, 3> factors) {
  constexpr std::int64_t kOne = kWhole.raw;
  std::int64_t millionths = base * kOne;
  for (const Percent factor : factors) {
    const std::int64_t times = std::max(factor.raw, 0);
    millionths = std::min(millionths / kOne * times + millionths % kOne * times / kOne, kMostHealth * kOne * 100);
  }
  return static_cast<std::int32_t>((millionths + kOne / 2) / kOne);
}

SPAR_COLD std::int32_t drain_shield(Fight& fight, ActorId id, std::int32_t amount) {
  if (amount == 0) return 0;
  const std::int32_t absorbed = fight.state.actors[id].shield.draw(fight.stage.kit_of(id).shield, fight.now(), amount);
  credit_shielding(fight.state.ledger, id, absorbed);
  return absorbed;
}

SPAR_COLD void announce_harm(Fight& fight, ActorId id, std::int32_t amount) {
  show_number(fight, id, amount);
  notice(fight, id == kPlayer ? Trigger::hurt : Trigger::hit, id.raw);
}

void damage(Fight& fight, ActorId id, std::int32_t amount) {
  if (fight.now() < fight.state.actors[id].invulnerable_until) amount = 0;
  const std::int32_t absorbed = drain_health(fight, id, amount, {});
  fight.record({.kind = EventKind::damaged,
                .actor = id,
                .amount = amount,
                .hp = fight.state.actors[id].hp,
                .absorbed = absorbed});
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
