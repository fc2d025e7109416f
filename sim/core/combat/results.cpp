#include "core/combat/results.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/buttons.hpp"
#include "core/combat/health.hpp"
#include "core/combat/joining.hpp"
#include "core/combat/pushes.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/things.hpp"
#include "core/model/witness.hpp"

namespace spar {
namespace {

void add_up_tolls(Fight& fight) {
  Pending& pending = fight.pending;
  for (const Result& result : pending.results) {
    Toll& toll = pending.tolls[result.recipient];
    if (result.kind == EffectKind::damage && !result.is_spared) toll.harm += result.amount;
    if (result.kind == EffectKind::heal) toll.healing += result.amount;
  }
  for (const Result& result : pending.results) {
    Toll& toll = pending.tolls[result.recipient];
    const Actor& actor = fight.state.actors[result.recipient];
    const Health loss =
        actor.shield.exists() ? std::max<Health>(toll.harm - actor.shield.at(fight.now()), 0) : toll.harm;
    toll.harm_to_come = toll.harm;
    toll.lost = std::min(loss, health_to_lose(actor));
    toll.falls = actor.ko || (toll.lost == actor.hp && actor.hp - toll.debt - loss + toll.healing <= 0);
    toll.from = actor.pos;
  }
}

SPAR_COLD void signal_results(Fight& fight) {
  for (Result& result : fight.pending.results) {
    if (result.kind == EffectKind::damage && !result.is_spared) signal_damage(fight, result);
    if (result.kind == EffectKind::buff && result.count > 0 && !fight.pending.tolls[result.recipient].falls)
      signal_buff(fight, result);
  }
}

// A gain waits for the hits that are still to come, wherever going first would change what it is worth.
bool waits_for_hits(const Fight& fight, const Result& result) {
  const Toll& toll = fight.pending.tolls[result.recipient];
  if (toll.harm_to_come == 0) return false;
  const Actor& actor = fight.state.actors[result.recipient];
  return result.kind == EffectKind::shield ||
         (result.kind == EffectKind::heal &&
          (actor.hp + result.amount > actor.max_hp || actor.grants.has(Grant::undying) || toll.falls));
}

void restore(Fight& fight, const Result& result) {
  Pool& resource = fight.state.actors[result.recipient].resource;
  if (resource.exists()) resource.add(fight.now(), result.amount, resource.max);
  fight.announce(kHealthChange);
  fight.wake(result.recipient);
  fight.record({.kind = EventKind::restored, .actor = result.recipient, .amount = result.amount});
}

SPAR_COLD void apply_effect(Fight& fight, const Result& result) {
  const ActorId id = result.recipient;
  // Nothing but healing is of any use to someone who is about to fall.
  if (fight.pending.tolls[id].falls && result.kind != EffectKind::heal && !makes_something(result.kind) &&
      result.kind != EffectKind::vanish)
    return;
  if (fight.witness != nullptr) fight.witness->on_applying(fight, &result);
  switch (result.kind) {
    case EffectKind::heal: apply_healing(fight, result); break;
    case EffectKind::shield: apply_shield(fight, result); break;
    case EffectKind::restore: restore(fight, result); break;
    case EffectKind::buff: apply_buff(fight, result); break;
    case EffectKind::remove: remove_buffs(fight, id, result.effect->buff); break;
    case EffectKind::stun:
      fight.record({.kind = EventKind::stunned, .actor = id, .amount = result.length.raw});
      drop_everything(fight, id);
      apply_for(fight, id, StatusKind::stun, result.length);
      break;
    case EffectKind::invulnerable:
      fight.record({.kind = EventKind::invulnerable, .actor = id, .amount = result.length.raw});
      apply_for(fight, id, StatusKind::invulnerability, result.length);
      break;
    case EffectKind::reduce_cooldown: reduce_cooldowns(fight, id, result.effect->ability, result.length); break;
    case EffectKind::push:
    case EffectKind::pull: start_shove(fight, result); break;
    case EffectKind::shoot:
    case EffectKind::zone: place_thing(fight, result); break;
    case EffectKind::vanish:
      result.cause.own.thing != 0 && id == result.cause.self ? remove_thing(fight, result.cause.own.thing)
                                                             : vanish(fight, id);
      break;
    case EffectKind::damage:
    case EffectKind::summon:
    case EffectKind::dash:
    case EffectKind::leap:
    case EffectKind::group: break;
  }
  if (fight.witness != nullptr) fight.witness->on_applying(fight, nullptr);
}

// Summons are numbered as they join, so they join in an order that no file decides.
void apply_summons(Fight& fight) {
  std::vector<const Result*> summons;
  for (const Result& result : fight.pending.results) {
    if (result.kind == EffectKind::summon) summons.push_back(&result);
  }
  const auto order = [&](const Result* each) {
    std::int64_t stats = 0;
    for (const StatValue& stat : fight.pending.summons[each->made]) stats += stat.value.raw;
    return std::tuple{each->cause.doer.raw,
                      std::string_view{fight.stage.rules.kits[each->effect->kit].name},
                      each->recipient.raw,
                      each->cause.place.x,
                      each->cause.place.y,
                      each->length,
                      each->count,
                      each->most,
                      stats};
  };
  std::ranges::stable_sort(summons, {}, order);
  for (const Result* const each : summons) {
    if (fight.witness != nullptr) fight.witness->on_applying(fight, each);
    summon(fight, *each);
  }
  if (fight.witness != nullptr) fight.witness->on_applying(fight, nullptr);
}

// A stun ends its victim's stances.
void end_stances_before_buffs(Fight& fight, ActorId stunned) {
  const auto is_its_buff = [&](const Result& each) {
    return each.kind == EffectKind::buff && each.recipient == stunned;
  };
  if (!fight.state.actors[stunned].held.empty() && std::ranges::any_of(fight.pending.results, is_its_buff))
    drop_buttons(fight, stunned);
}

// A buff is removed before any is applied, so that what is applied in the same round stays.
SPAR_COLD void apply_with_effects(Fight& fight) {
  Pending& pending = fight.pending;
  for (const Result& result : pending.results) {
    if (result.kind == EffectKind::remove) apply_effect(fight, result);
    if (result.kind == EffectKind::stun) end_stances_before_buffs(fight, result.recipient);
  }
  for (Result& result : pending.results) {
    result.has_waited = waits_for_hits(fight, result);
    if (result.has_waited || result.kind == EffectKind::remove) continue;
    result.kind == EffectKind::damage ? apply_damage(fight, result) : apply_effect(fight, result);
  }
  for (const Result& result : pending.results) {
    if (result.has_waited) apply_effect(fight, result);
  }
  if (fight.has_triggers) signal_new_buffs(fight);
  if (!pending.summons.empty()) apply_summons(fight);
  pending.projectiles.clear();
  pending.zones.clear();
  pending.summons.clear();
}

}  // namespace

void apply_results(Fight& fight) {
  Pending& pending = fight.pending;
  if (pending.results.empty()) return;
  if (fight.witness != nullptr) [[unlikely]]
    fight.witness->on_round(fight);
  add_up_tolls(fight);
  if (fight.has_triggers) signal_results(fight);
  if (std::ranges::all_of(pending.results, [](const Result& each) { return each.kind == EffectKind::damage; })) {
    for (const Result& result : pending.results) apply_damage(fight, result);
  } else {
    apply_with_effects(fight);
  }
  for (const Result& result : pending.results) {
    Toll& toll = pending.tolls[result.recipient];
    toll.harm = toll.healing = 0;
    toll.pushed = {};
  }
  pending.results.clear();
  catch_up(fight);
}

}  // namespace spar
