#include "core/combat/abilities.hpp"

#include "core/combat/combos.hpp"
#include "core/combat/effects.hpp"
#include "core/motion/steering.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

void spend_charge(Fight& fight, SlotId spent) {
  const Ability& ability = fight.ability_in(spent);
  Slot& slot = fight.state.slots[spent];
  // A combo can skip the wait, and then there is no charge to spend: the wait only starts again.
  slot.full_at = std::min(std::max(slot.full_at, fight.now()) + ability.cooldown,
                          fight.now() + ability.cooldown * ability.charges);
  for (SlotId other = fight.stage.slots[spent].next_in_group; other != spent;
       other = fight.stage.slots[other].next_in_group) {
    fight.state.slots[other].full_at = fight.now() + fight.ability_in(other).cooldown;
  }
}

Millis charged_at(const Fight& fight, ActorId id, SlotId slot) {
  const Rules& rules = fight.stage.rules;
  const ComboId combo = combo_finished_by(rules, fight.state.actors[id], fight.stage.slots[slot].ability, fight.now());
  return combo && rules.combos.sequences[combo].skips_wait ? 0_ms
                                                           : ready_at(fight.ability_in(slot), fight.state.slots[slot]);
}

Millis affordable_at(const Fight& fight, ActorId id, SlotId slot) {
  const Pool& resource = fight.state.actors[id].resource;
  return resource.exists() ? resource.reaches(fight.stage.kit_of(id).resource, fight.ability_in(slot).cost) : 0_ms;
}

void start_windup(Fight& fight, ActorId id, SlotId slot, ActorId target) {
  Actor& actor = fight.state.actors[id];
  const Ability& ability = fight.ability_in(slot);
  const Millis now = fight.now();
  const Millis telegraph = std::min(ability.telegraph, ability.windup);
  spend_charge(fight, slot);
  ++actor.uses;
  ++fight.state.slots[slot].uses;
  // Field by field, because GCC builds a whole Action on the stack and stalls on reading it back.
  actor.action.slot = slot;
  actor.action.target = target;
  actor.action.began = now;
  actor.action.telegraph_ends = telegraph > 0_ms ? now + telegraph : kNever;
  actor.action.lands = now + ability.windup;
  actor.free_at = actor.action.lands + ability.recovery;
  actor.stagger = {};
  if (ability.stands_still) stop(actor);
  schedule(fight.agenda.timers, actor.action.telegraph_ends);
  schedule(fight.agenda.impacts, actor.action.lands);
  fight.announce(kActionNews);
  fight.record({.kind = EventKind::use, .actor = id, .subject = fight.stage.slots[slot].ability.raw});
}

SPAR_COLD void start_extras(Fight& fight, ActorId id, const Press& press) {
  Actor& actor = fight.state.actors[id];
  const SlotId slot = actor.action.slot;
  const Ability& ability = fight.ability_in(slot);
  const Vec ahead =
      scaled_to(direction_of(actor.facing), ability.centre == Centre::aim ? ability.range : kLongestReach);
  const Vec way = press.aim ? *press.aim - actor.pos : ahead;
  actor.origin = actor.pos;
  actor.aim = clamped_to_floor(
      actor.pos + (ability.centre == Centre::aim && !within(way, ability.range) ? scaled_to(way, ability.range) : way));
  actor.free_at += ability.interval * (ability.repeats - 1);
  if (ability.hold_time > 0_ms) {
    actor.action.bonus.raw = static_cast<std::int32_t>(
        std::int64_t{ability.hold_bonus.raw} * std::min(press.held, ability.hold_time).raw / ability.hold_time.raw);
  }
  if (actor.resource.exists() && ability.cost > 0)
    actor.resource.draw(fight.stage.kit_of(id).resource, fight.now(), ability.cost);
  if (fight.stage.rules.combos.window > 0_ms) chain_press(fight, id);
  start_lunge(fight, id);
  apply_effects(fight, {id, slot}, Timing::press, Recipient::self, id);
}

}  // namespace

bool use_ability(Fight& fight, ActorId id, SlotId slot, const Press& press) {
  const Actor& actor = fight.state.actors[id];
  const SlotSpec& spec = fight.stage.slots[slot];
  const auto refuse = [&](Refusal reason, Millis until = kNever) {
    return fight.refuse({.actor = id,
                         .subject = spec.ability.raw,
                         .amount = until == kNever ? 0 : (until - fight.now()).raw,
                         .reason = reason});
  };
  if (const Refusal reason = why_unable(fight, id); reason != Refusal::none) return refuse(reason);
  if (spec.mode && spec.mode != actor.hands.mode) return refuse(Refusal::wrong_mode);
  if (fight.now() < actor.stunned_until) return refuse(Refusal::stunned, actor.stunned_until);
  if (fight.now() < actor.free_at) return refuse(Refusal::busy, actor.free_at);
  if (const Millis ready = charged_at(fight, id, slot); fight.now() < ready) return refuse(Refusal::cooldown, ready);
  if (const Millis paid = affordable_at(fight, id, slot); fight.now() < paid) return refuse(Refusal::exhausted, paid);

  start_windup(fight, id, slot, press.target ? press.target : nearest_opponent(fight, id));
  if (!fight.is_plain(slot)) start_extras(fight, id, press);
  return true;
}

void begin_action(Fight& fight, ActorId id, SlotId slot, ActorId target, Millis held) {
  start_windup(fight, id, slot, target);
  if (!fight.is_plain(slot)) [[unlikely]]
    start_extras(fight, id, {.aim = fight.state.actors[target].pos, .held = held});
}

void press_ability(Fight& fight, SlotId slot, const Press& press) {
  if (!slot) return;
  if (fight.ability_in(slot).hold_time == 0_ms || why_unable(fight, kPlayer) != Refusal::none) {
    use_ability(fight, kPlayer, slot, press);
    return;
  }
  fight.state.actors[kPlayer].holding = {
      .slot = slot, .since = fight.now(), .is_aimed = press.aim.has_value(), .aim = press.aim.value_or(Vec{})};
}

void release_ability(Fight& fight) {
  const Holding held = std::exchange(fight.state.actors[kPlayer].holding, {});
  if (held.slot)
    use_ability(fight, kPlayer, held.slot,
                {.aim = held.is_aimed ? std::optional{held.aim} : std::nullopt, .held = fight.now() - held.since});
}

SlotId punch_slot(Fight& fight, ActorId id) {
  const ModeId mode = fight.state.actors[id].hands.mode;
  const SlotId slot = mode ? fight.stage.slot_of(id, fight.stage.rules.modes[mode].ability) : SlotId{};
  const Refusal unable = why_unable(fight, id);
  if (!slot) fight.refuse({.actor = id, .reason = unable == Refusal::none ? Refusal::wrong_mode : unable});
  return slot;
}

void end_telegraph(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  Action& action = actor.action;
  const Ability& ability = fight.ability_in(action.slot);
  if (ability.area == Area::single &&
      !(action.target && within(fight.state.actors[action.target].pos - actor.pos, ability.range))) {
    cancel_action(fight, id, EventKind::abandoned);
    return;
  }
  action.telegraph_ends = kNever;
  fight.announce(kActionNews);
  fight.record({.kind = EventKind::swing, .actor = id, .subject = fight.stage.slots[action.slot].ability.raw});
}

SPAR_COLD void cancel_action(Fight& fight, ActorId id, EventKind why) {
  Actor& actor = fight.state.actors[id];
  if (!actor.action.slot) return;
  fight.record({.kind = why, .actor = id, .subject = fight.stage.slots[actor.action.slot].ability.raw});
  actor.action = {};
  actor.lunge = {};
  actor.chain = {};
  actor.free_at = fight.now();
  fight.announce(kSceneNews);
}

std::int32_t charges_left(const Ability& ability, const Slot& slot, Millis now) {
  if (now >= slot.full_at || ability.cooldown == 0_ms) return ability.charges;
  return ability.charges - align_up(slot.full_at - now, ability.cooldown).raw / ability.cooldown.raw;
}

SPAR_COLD Millis usable_with_extras_at(const Fight& fight, ActorId id, SlotId slot) {
  return std::max(charged_at(fight, id, slot), affordable_at(fight, id, slot));
}

}  // namespace spar
