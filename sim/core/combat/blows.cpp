#include "core/combat/blows.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/effects.hpp"
#include "core/combat/health.hpp"
#include "core/adventure/hostility.hpp"
#include "core/motion/movement.hpp"

namespace spar {
namespace {

Range<std::int32_t> damage_of(const Fight& fight, ActorId id, SlotId slot) {
  const Stage& stage = fight.stage;
  if (stage.rules.switching.damage_from == DamageFrom::thrown || !stage.slots[slot].mode)
    return stage.slots[slot].damage;
  const Mode& mode = stage.rules.modes[fight.state.actors[id].hands.mode];
  const SlotId current = stage.slot_of(id, mode.ability);
  return current ? stage.slots[current].damage : Range<std::int32_t>{mode.stray_damage, mode.stray_damage};
}

SPAR_COLD Vec push_on(const Actor& attacker, const Actor& target, Length knockback) {
  const Vec away = target.pos - attacker.pos;
  return scaled_to(away == Vec{} ? direction_of(attacker.facing) : away, knockback);
}

// A hit cancels a swing that can be staggered, and each further hit prolongs the stagger up to its limit.
void stagger(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  if (actor.action.slot) {
    const Ability& ability = fight.ability_in(actor.action.slot);
    if (ability.stagger == 0_ms || actor.action.telegraph_ends != kNever) {
      if (ability.interruptible) cancel_action(fight, id, EventKind::interrupted);
      return;
    }
    actor.stagger = {.length = ability.stagger,
                     .limit = actor.action.began + std::min(ability.telegraph, ability.windup) + ability.stagger_limit};
    cancel_action(fight, id, EventKind::interrupted);
    stop(actor);
  } else if (actor.stagger.length == 0_ms || fight.now() >= actor.free_at) {
    return;
  }
  actor.free_at =
      std::max({fight.now(), actor.stunned_until, std::min(fight.now() + actor.stagger.length, actor.stagger.limit)});
  fight.announce(kSceneNews);
}

SPAR_COLD void knock_back(Fight& fight, ActorId id, Vec push) {
  const Vec from = fight.state.actors[id].pos;
  displace(fight, id, fight.terrain_of(id).furthest_towards(from, clamped_to_floor(from + push)), EventKind::knockback);
}

}  // namespace

void strike(Fight& fight, ActorId id, const Ability& ability, ActorId target) {
  Actor& attacker = fight.state.actors[id];
  const Actor& victim = fight.state.actors[target];
  const SlotId slot = attacker.action.slot;
  const auto count = static_cast<std::uint32_t>(attacker.strikes++);
  const auto roll = [&](Purpose purpose) { return fight.state.dice.roll(id, purpose, count); };
  const Percent hit_chance = ability.hit_chance + attacker.bonus[index_of(Stat::hit_chance)];
  const bool is_blocked = fight.now() < victim.invulnerable_until;
  if (is_blocked || (hit_chance < kWhole && !roll(Purpose::hit).under(hit_chance))) {
    fight.record({.kind = is_blocked ? EventKind::blocked : EventKind::miss,
                  .actor = id,
                  .target = target,
                  .subject = fight.stage.slots[slot].ability.raw});
    return;
  }
  const Range<std::int32_t> range = damage_of(fight, id, slot);
  const Percent crit_chance = ability.crit_chance + attacker.bonus[index_of(Stat::crit_chance)];
  Blow& blow = fight.blows.emplace_back();
  blow.attacker = id;
  blow.target = target;
  blow.slot = slot;
  blow.damage = range.low == range.high ? range.low : roll(Purpose::damage).between(range.low, range.high);
  blow.critical = crit_chance.raw > 0 && roll(Purpose::critical).under(crit_chance);
  if (blow.critical || fight.has_extras) {
    const Percent strength = kWhole + attacker.bonus[index_of(Stat::damage)] + attacker.action.bonus;
    blow.damage = modified_damage(
        blow.damage, {strength, blow.critical ? ability.crit_multiplier : kWhole, vulnerability_of(victim)});
  }
  if (ability.knockback.raw > 0) blow.push = push_on(attacker, victim, ability.knockback);
}

void deliver(Fight& fight, Blow& blow) {
  const Actor& target = fight.state.actors[blow.target];
  const bool takes_offence = blow.target != kPlayer && (!target.hostile || target.calms_at != kNever);
  if (takes_offence && !provoke(fight, blow.target)) {
    blow.is_spared = true;
    return;
  }
  ++fight.state.slots[blow.slot].hits;
  const std::int32_t absorbed = drain_health(fight, blow.target, blow.damage, blow.slot);
  fight.record({.kind = EventKind::hit,
                .actor = blow.attacker,
                .target = blow.target,
                .subject = fight.stage.slots[blow.slot].ability.raw,
                .amount = blow.damage,
                .hp = target.hp,
                .absorbed = absorbed,
                .critical = blow.critical});
  if (target.hp == 0) return;
  stagger(fight, blow.target);
  if (blow.push != Vec{}) knock_back(fight, blow.target, blow.push);
}

void apply_effects_of(Fight& fight, const Blow& blow) {
  if (!blow.is_spared) apply_effects(fight, {blow.attacker, blow.slot}, Timing::impact, Recipient::target, blow.target);
}

}  // namespace spar
