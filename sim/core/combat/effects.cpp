#include "core/combat/effects.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/buffs.hpp"
#include "core/combat/health.hpp"
#include "core/model/ledger.hpp"
#include "core/motion/movement.hpp"

namespace spar {
namespace {

void hurt_by_effect(Fight& fight, ActorId recipient, std::int32_t base, Cause cause) {
  if (fight.now() < fight.state.actors[recipient].invulnerable_until) return;
  const bool is_own = recipient == cause.actor;
  const Percent bonus = is_own ? Percent{} : fight.state.actors[cause.actor].bonus[index_of(Stat::damage)];
  const std::int32_t amount =
      modified_damage(base, {kWhole + bonus, kWhole, vulnerability_of(fight.state.actors[recipient])});
  const std::int32_t absorbed = drain_health(fight, recipient, amount, is_own ? SlotId{} : cause.slot);
  fight.record({.kind = EventKind::damaged,
                .actor = recipient,
                .target = cause.actor,
                .subject = cause.buff.raw,
                .amount = amount,
                .hp = fight.state.actors[recipient].hp,
                .absorbed = absorbed});
}

void stun(Fight& fight, ActorId id, Millis length) {
  Actor& actor = fight.state.actors[id];
  if (fight.now() < actor.invulnerable_until) return;
  fight.record({.kind = EventKind::stunned, .actor = id, .amount = length.raw});
  cancel_action(fight, id, EventKind::interrupted);
  actor.holding = {};
  actor.stunned_until = std::max(actor.stunned_until, fight.now() + length);
  actor.free_at = std::max(actor.free_at, actor.stunned_until);
}

// All of a slot's charges are on one timer, so what is left over after one charge carries on to the next.
void reduce_cooldowns(Fight& fight, ActorId id, const Effect& effect) {
  for (const SlotId slot : fight.stage.actors[id].slots()) {
    const AbilityId ability = fight.stage.slots[slot].ability;
    Millis& full_at = fight.state.slots[slot].full_at;
    if (full_at <= fight.now() || (effect.ability && effect.ability != ability)) continue;
    full_at = std::max(full_at - effect.length, fight.now());
    fight.record({.kind = EventKind::hastened, .actor = id, .subject = ability.raw, .amount = effect.length.raw});
  }
}

const Effect* lunge_of(const Ability& ability, Timing timing) {
  const auto found = std::ranges::find_if(
      ability.effects, [timing](const Effect& each) { return each.kind >= EffectKind::dash && each.at == timing; });
  return found == ability.effects.end() ? nullptr : &*found;
}

Vec lunge_goal(const Fight& fight, ActorId id, Length distance) {
  const Actor& actor = fight.state.actors[id];
  const Vec way = actor.aim - actor.pos;
  return fight.terrain_of(id).furthest_towards(
      actor.pos, clamped_to_floor(actor.pos + (within(way, distance) ? way : scaled_to(way, distance))));
}

}  // namespace

SPAR_COLD void apply_effect(Fight& fight, const Effect& effect, ActorId recipient, Cause cause) {
  Actor& actor = fight.state.actors[recipient];
  // Nothing brings back someone whose knockout is only waiting to be settled.
  if (actor.ko || (actor.hp == 0 && effect.kind != EffectKind::damage)) return;
  const Kit& kit = fight.stage.kit_of(recipient);
  const auto amount =
      static_cast<std::int32_t>(std::min<std::int64_t>(std::int64_t{effect.amount} * cause.stacks, kMostHealth));
  switch (effect.kind) {
    case EffectKind::damage: hurt_by_effect(fight, recipient, amount, cause); break;
    case EffectKind::heal:
      credit_healing(fight.state.ledger, cause.slot, std::min(amount, fight.stage.actors[recipient].max_hp - actor.hp));
      heal(fight, recipient, amount);
      break;
    case EffectKind::shield:
      add_ward(fight.state.ledger,
               {recipient, cause.slot, std::min(amount, kMostHealth - actor.shield.at(kit.shield, fight.now()))});
      actor.shield.add(kit.shield, fight.now(), amount, kMostHealth);
      fight.record({.kind = EventKind::shielded, .actor = recipient, .amount = amount});
      break;
    case EffectKind::restore:
      if (actor.resource.exists()) actor.resource.add(kit.resource, fight.now(), amount, kit.resource.max);
      fight.record({.kind = EventKind::restored, .actor = recipient, .amount = amount});
      break;
    case EffectKind::buff: apply_buff(fight, recipient, effect.buff, cause); break;
    case EffectKind::stun: stun(fight, recipient, effect.length); break;
    case EffectKind::invulnerable:
      actor.invulnerable_until = std::max(actor.invulnerable_until, fight.now() + effect.length);
      fight.record({.kind = EventKind::invulnerable, .actor = recipient, .amount = effect.length.raw});
      break;
    case EffectKind::reduce_cooldown: reduce_cooldowns(fight, recipient, effect); break;
    case EffectKind::dash:
    case EffectKind::leap: break;
  }
  fight.announce(kSceneNews);
}

SPAR_COLD void apply_effects(Fight& fight, Cause cause, Timing timing, Recipient to, ActorId recipient) {
  for (const Effect& effect : fight.ability_in(cause.slot).effects) {
    if (effect.at == timing && effect.to == to) apply_effect(fight, effect, recipient, cause);
  }
}

void start_lunge(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  const Effect* const effect = lunge_of(fight.ability_in(actor.action.slot), Timing::press);
  if (effect == nullptr) return;
  const Vec goal = lunge_goal(fight, id, effect->distance);
  const std::int32_t steps = actor.action.lands.raw / kStepInterval.raw - fight.now().raw / kStepInterval.raw;
  const bool is_dash = effect->kind == EffectKind::dash && steps > 0;
  actor.lunge = {.kind = is_dash ? LungeKind::dash : LungeKind::leap,
                 .step = (goal - actor.pos) / std::max(steps, 1),
                 .goal = goal};
  schedule_step(fight);
}

void land_lunge(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  const Lunge ended = std::exchange(actor.lunge, {});
  if (ended.kind == LungeKind::leap)
    displace(fight, id, fight.terrain_of(id).furthest_towards(actor.pos, ended.goal), EventKind::leapt);
  if (const Effect* const effect = lunge_of(fight.ability_in(actor.action.slot), Timing::impact)) {
    displace(fight, id, lunge_goal(fight, id, effect->distance), EventKind::leapt);
  }
}

}  // namespace spar
