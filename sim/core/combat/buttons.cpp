#include "core/combat/buttons.hpp"

#include "core/combat/statuses.hpp"
#include "core/combat/swings.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

PendingPress pending_press(const Fight& fight, SlotId slot, Key button, const Press& press) {
  return {slot, button, fight.now(), press.target, press.aim.has_value(), press.aim.value_or(Vec{})};
}

bool is_buffered(const Fight& fight, const Actor& actor) {
  return actor.buffered.slot && fight.now() <= actor.buffered.since + fight.stage.rules.input_buffer;
}

bool repeats(const Fight& fight, const Actor& actor, const PendingPress& held) {
  const bool is_a_policys = actor.controller == Controller::policy && !actor.policy.is_dismissed;
  return fight.ability_in(held.slot).auto_repeat && !is_a_policys;
}

// It follows its target for as long as that stands.
bool press_if_possible(Fight& fight, ActorId id, const PendingPress& pending) {
  if (earliest_press(fight, id, pending.slot).reason != Refusal::none) return false;
  Press press;
  if (pending.target && fight.state.actors[pending.target].stands()) press.target = pending.target;
  if (pending.is_aimed) {
    press.aim = press.target ? fight.state.actors[press.target].pos : pending.aim;
    face(fight.state.actors[id], *press.aim);
  }
  fight.state.actors[id].buffered = {};
  begin_action(fight, id, pending.slot, press);
  if (fight.has_frames) start_swing(fight, id);
  fight.wake(id);
  return true;
}

void end_stance(Fight& fight, ActorId id, BuffId stance) {
  for (Status& status : fight.state.actors[id].statuses) {
    if (status.kind == StatusKind::buff && status.index == stance.raw) status.is_stance = false;
  }
  drop_unheld_buffs(fight, id);
}

}  // namespace

bool try_press(Fight& fight, ActorId id, SlotId slot, const Press& press) {
  const Readiness readiness = earliest_press(fight, id, slot);
  Actor& actor = fight.state.actors[id];
  if (readiness.reason == Refusal::none) {
    actor.buffered = {};
    begin_action(fight, id, slot, press);
    if (fight.has_frames) start_swing(fight, id);
    return true;
  }
  if (fight.stage.rules.input_buffer > 0_ms) {
    actor.buffered = pending_press(fight, slot, {}, press);
    fight.agenda.buttons = fight.now();
  }
  return fight.refuse({.actor = id,
                       .subject = fight.state.slots[slot].ability.raw,
                       .amount = readiness.reason_ends == kNever ? 0 : (readiness.reason_ends - fight.now()).raw,
                       .reason = readiness.reason});
}

void button_down(Fight& fight, ActorId id, SlotId slot, Key button, const Press& press) {
  const Ability& ability = fight.ability_in(slot);
  const bool charges = !ability.hold_time.is_zero() && why_unable(fight, id) == Refusal::none;
  if (charges || ability.auto_repeat || ability.while_held) {
    std::vector<PendingPress>& held = fight.state.actors[id].held;
    std::erase_if(held, [slot](const PendingPress& each) { return each.slot == slot; });
    held.push_back(pending_press(fight, slot, button, press));
    held.back().fills_in = value_of(fight, ability.hold_time, cause_of(fight, id, press.target));
    fight.agenda.buttons = fight.now();
  }
  if (!charges) try_press(fight, id, slot, press);
}

void button_up(Fight& fight, ActorId id, Key button) {
  const std::vector<PendingPress> held = fight.state.actors[id].held;
  for (const PendingPress& each : held) {
    if (each.button != button) continue;
    drop_buttons(fight, id, each.slot);
    if (fight.ability_in(each.slot).hold_time.is_zero()) continue;
    try_press(fight, id, each.slot,
              {.aim = each.is_aimed ? std::optional{each.aim} : std::nullopt, .held = fight.now() - each.since});
  }
}

void drop_buttons(Fight& fight, ActorId id, SlotId slot) {
  std::erase_if(fight.state.actors[id].held, [&](const PendingPress& each) {
    if (slot && each.slot != slot) return false;
    if (const BuffId stance = fight.ability_in(each.slot).while_held) end_stance(fight, id, stance);
    return true;
  });
}

SPAR_COLD void press_pending(Fight& fight) {
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    if (is_buffered(fight, actor) && press_if_possible(fight, id, PendingPress{actor.buffered})) continue;
    // The button that went down last comes first.
    for (std::size_t place = actor.held.size(); place > 0; --place) {
      const PendingPress held = actor.held[place - 1];
      if (repeats(fight, actor, held) && press_if_possible(fight, id, held)) break;
    }
  }
}

SPAR_COLD Millis next_pending_press(const Fight& fight) {
  Millis next = kNever;
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    const auto wait_for = [&](const PendingPress& pending) {
      const Readiness readiness = earliest_press(fight, id, pending.slot);
      const bool is_barred = fight.state.slots[pending.slot].barred != Refusal::none;
      schedule(next, is_barred ? kLongestRun * 2 : std::min(readiness.at, kLongestRun * 2));
    };
    if (is_buffered(fight, actor)) wait_for(actor.buffered);
    for (const PendingPress& held : actor.held) {
      if (repeats(fight, actor, held)) wait_for(held);
    }
  }
  return next;
}

}  // namespace spar
