#include "core/combat/abilities.hpp"

#include "core/combat/buttons.hpp"
#include "core/combat/combos.hpp"
#include "core/combat/effects.hpp"
#include "core/combat/lunges.hpp"
#include "core/combat/results.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/statuses.hpp"
#include "core/combat/targets.hpp"
#include "core/combat/triggers.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

SPAR_COLD Measures measure_anew(Fight& fight, ActorId id, AbilityId pressed, ActorId target) {
  const Ability& ability = fight.stage.rules.abilities[pressed];
  const Cause cause = cause_of(fight, id, target);
  bool is_fixed = fight.takes_shortcuts();
  const auto read = [&](const auto& formula) {
    is_fixed = is_fixed && !formula.expression;
    return value_of(fight, formula, cause);
  };
  Measures measures{.cooldown = read(ability.cooldown),
                    .windup = read(ability.windup),
                    .telegraph = read(ability.telegraph),
                    .recovery = read(ability.recovery),
                    .interval = read(ability.interval),
                    .stagger = {read(ability.stagger), read(ability.stagger_limit)},
                    .repeats = read(ability.repeats),
                    .angle = read(ability.angle),
                    .leeway = read(ability.leeway),
                    .radius = read(ability.radius),
                    .width = read(ability.width),
                    .knockback = read(ability.knockback)};
  measures.telegraph = std::min(measures.telegraph, measures.windup);
  if (is_fixed) fight.fixed_measures[pressed] = measures;
  return measures;
}

Millis cooldown_of(const Fight& fight, ActorId id, SlotId slot, ActorId target) {
  const Wait& cooldown = fight.ability_in(slot).cooldown;
  return cooldown.expression ? value_of(fight, cooldown, cause_of(fight, id, target)) : cooldown.fixed;
}

void spend_charge(Fight& fight, ActorId id, SlotId spent, ActorId target) {
  Slot& slot = fight.state.slots[spent];
  slot.period = fight.state.actors[id].press.measures.cooldown;
  // A combo can skip the wait, and then there is no charge to spend: the wait only starts again.
  slot.full_at = std::min(std::max(slot.full_at, fight.now()) + slot.period, fight.now() + slot.period * slot.charges);
  for (SlotId other = slot.next_in_group; other != spent; other = fight.state.slots[other].next_in_group) {
    Slot& fellow = fight.state.slots[other];
    fellow.period = cooldown_of(fight, id, other, target);
    fellow.full_at = fight.now() + fellow.period;
  }
}

void take_aim(Actor& actor, const Ability& ability, const Press& press) {
  const bool is_in_range = ability.centre == Centre::aim;
  actor.press.origin = actor.pos;
  if (press.aim && (!is_in_range || within(*press.aim - actor.pos, actor.press.range))) {
    actor.press.aim = *press.aim;
    return;
  }
  const Vec way = press.aim ? *press.aim - actor.pos : direction_of(actor.facing);
  actor.press.aim = clamped_to_floor(actor.pos + scaled_to(way, is_in_range ? actor.press.range : kLongestReach));
}

SPAR_COLD Percent bonus_for_holding(const Fight& fight, ActorId id, const Ability& ability, Millis held) {
  const Cause cause = cause_of_action(fight, id);
  const Millis full = value_of(fight, ability.hold_time, cause);
  if (full == 0_ms) return {};
  return {static_cast<std::int32_t>(std::int64_t{value_of(fight, ability.hold_bonus, cause).raw} *
                                    std::min(held, full).raw / full.raw)};
}

// These are all on its user, so they can be applied at once without the order of those who press mattering.
SPAR_COLD void apply_press_effects(Fight& fight, ActorId id, const Ability& ability) {
  const Cause cause = cause_of_action(fight, id);
  start_lunge(fight, id);
  for (const Effect& effect : ability.effects) {
    if (effect.at == Timing::press) resolve_effect(fight, effect, cause);
  }
  raise_own(fight, SignalKind::use, cause);
  raise(fight, SignalKind::use, id, cause.target, cause);
  if (ability.while_held && is_held(fight.state.actors[id], fight.state.actors[id].action.slot))
    hold_buff(fight, id, ability.while_held, &Status::is_stance, cause, kOne);
  apply_results(fight);
}

}  // namespace

void begin_action(Fight& fight, ActorId id, SlotId slot, const Press& press) {
  Actor& actor = fight.state.actors[id];
  const Slot& pressed = fight.state.slots[slot];
  const Ability& ability = fight.ability_in(slot);
  const Millis now = fight.now();
  const ActorId target = press.target ? press.target : nearest_foe(fight, id);
  const Measures& fixed = fight.fixed_measures[pressed.ability];
  actor.press.measures = fixed.repeats > 0 ? fixed : measure_anew(fight, id, pressed.ability, target);
  actor.press.range = pressed.range;
  actor.press.picked.clear();
  const Measures& measures = actor.press.measures;
  take_aim(actor, ability, press);
  spend_charge(fight, id, slot, target);
  ++actor.uses;
  ++fight.state.ledger.accounts[pressed.account].uses;
  fight.record({.kind = EventKind::use, .actor = id, .subject = pressed.ability.raw});
  const Percent combo_bonus = fight.stage.rules.combos.window > 0_ms && !press.is_fumbled
                                  ? press_in_combo(fight, id, pressed.ability)
                                  : Percent{};

  // Field by field, because GCC builds a whole Action on the stack and stalls on reading it back.
  actor.action.slot = slot;
  actor.action.target = target;
  actor.action.began = now;
  actor.action.telegraph_ends = measures.telegraph > 0_ms ? now + measures.telegraph : kNever;
  actor.action.lands = now + measures.windup;
  actor.action.fumbled = press.is_fumbled;
  actor.action.bonus =
      press.held > 0_ms ? combo_bonus + bonus_for_holding(fight, id, ability, press.held) : combo_bonus;
  actor.free_at = actor.action.lands + measures.interval * (measures.repeats - 1) + measures.recovery;
  actor.stagger = {};
  if (ability.stands_still) stop(actor);
  if (pressed.cost > 0 && actor.resource.exists()) {
    actor.resource.draw(now, pressed.cost);
    fight.announce(kHealthChange);
  }
  schedule(fight.agenda.timers, actor.action.telegraph_ends);
  schedule(fight.agenda.impacts, actor.action.lands);
  fight.announce(kActionChange | kCooldownChange | (ability.telegraph.is_zero() ? 0 : kTelegraph));
  if (!press.is_fumbled && (!ability.effects.empty() || fight.has_triggers || ability.while_held))
    apply_press_effects(fight, id, ability);
}

Cause cause_of_action(const Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  const Slot& slot = fight.state.slots[actor.action.slot];
  const Triggers& triggers = fight.stage.rules.abilities[slot.ability].triggers;
  return {.self = id,
          .target = actor.action.target,
          .source = id,
          .doer = id,
          .account = slot.account,
          .topic = {SubjectKind::ability, slot.ability.raw},
          .place = actor.pos,
          .aim = actor.press.aim,
          .dice = dice_of_the_moment(fight, actor),
          .own = {triggers.empty() ? nullptr : &triggers}};
}

void end_telegraph(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  Action& action = actor.action;
  if (fight.ability_in(action.slot).area == Area::single &&
      !(action.target && within(fight.state.actors[action.target].pos - actor.pos, actor.press.range))) {
    cancel_action(fight, id, EventKind::abandoned);
    return;
  }
  action.telegraph_ends = kNever;
  fight.announce(kActionChange);
  fight.record({.kind = EventKind::swing, .actor = id, .subject = fight.state.slots[action.slot].ability.raw});
}

SPAR_COLD void cancel_action(Fight& fight, ActorId id, EventKind why) {
  Actor& actor = fight.state.actors[id];
  if (!actor.action.slot) return;
  fight.record({.kind = why, .actor = id, .subject = fight.state.slots[actor.action.slot].ability.raw});
  actor.action = {};
  actor.lunge = {};
  actor.combo = {};
  actor.free_at = fight.now();
  fight.announce(kActionChange);
  fight.wake(id);
}

void stagger(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  if (actor.action.slot) {
    const Measures& measures = actor.press.measures;
    if (measures.stagger.length == 0_ms || actor.action.telegraph_ends != kNever ||
        !fight.stage.kit_of(actor).flinches) {
      if (fight.ability_in(actor.action.slot).interruptible) cancel_action(fight, id, EventKind::interrupted);
      return;
    }
    actor.stagger = {measures.stagger.length, actor.action.began + measures.telegraph + measures.stagger.limit};
    cancel_action(fight, id, EventKind::interrupted);
    stop(actor);
  } else if (actor.stagger.length == 0_ms || fight.now() >= busy_until(fight.stage.rules, actor)) {
    return;
  }
  actor.free_at = std::max(fight.now(), std::min(fight.now() + actor.stagger.length, actor.stagger.limit));
  fight.wake(id);
}

SPAR_COLD void drop_everything(Fight& fight, ActorId id) {
  cancel_action(fight, id, EventKind::interrupted);
  drop_buttons(fight, id);
}

// All of a slot's charges are on one timer, so what is left over after one charge carries on to the next.
void reduce_cooldowns(Fight& fight, ActorId id, AbilityId ability, Millis by) {
  for (const SlotId each : fight.state.actors[id].slots) {
    Slot& slot = fight.state.slots[each];
    if (slot.full_at <= fight.now() || (ability && ability != slot.ability)) continue;
    slot.full_at = std::max(slot.full_at - by, fight.now());
    fight.record({.kind = EventKind::hastened, .actor = id, .subject = slot.ability.raw, .amount = by.raw});
  }
  fight.announce(kCooldownChange);
  fight.wake(id);
}

void start_on_cooldown(Fight& fight, ActorId id, SlotId slot) {
  Slot& emptied = fight.state.slots[slot];
  emptied.period = cooldown_of(fight, id, slot, {});
  emptied.full_at = fight.now() + emptied.period * emptied.charges;
  fight.announce(kCooldownChange);
  fight.wake(id);
}

}  // namespace spar
