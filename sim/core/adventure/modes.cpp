#include "core/adventure/modes.hpp"

#include "core/adventure/guidance.hpp"
#include "core/combat/buttons.hpp"

namespace spar {
namespace {

// Combat knows nothing of modes, only that some slots are barred, or deal another's damage.
void put_into_effect(Fight& fight, ActorId id, ModeId mode) {
  const Rules& rules = fight.stage.rules;
  fight.state.actors[id].modes.mode = mode;
  const bool goes_by_mode = rules.switching.damage_from == DamageFrom::mode_at_impact;
  for (const SlotId each : fight.state.actors[id].slots) {
    Slot& slot = fight.state.slots[each];
    if (!slot.mode) continue;
    slot.barred = slot.mode == mode ? Refusal::none : Refusal::wrong_mode;
    if (!goes_by_mode) continue;
    const SlotId in_effect = find_slot(fight.state, id, rules.modes[mode].ability);
    slot.deals_as = in_effect != each ? in_effect : SlotId{};
    slot.deals_instead = in_effect ? -1 : rules.modes[mode].stray_damage;
  }
  fight.announce(kActionChange);
  fight.wake(id);
}

void choose_mode(Fight& fight, ActorId id, ModeId mode, Millis transition) {
  ModeState& modes = fight.state.actors[id].modes;
  modes = {.mode = mode,
           .chosen = mode,
           .shown_before = shown_mode(modes, fight.now()),
           .transition_began = fight.now(),
           .transition_ends = fight.now() + transition};
  put_into_effect(fight, id, mode);
  fight.record({.kind = EventKind::mode, .actor = id, .subject = mode.raw});
  for (const SlotId slot : fight.state.actors[id].slots) {
    if (fight.state.slots[slot].mode) drop_buttons(fight, id, slot);
  }
  if (id == kPlayer) notice(fight, Occasion::mode);
}

}  // namespace

void start_in_mode(Fight& fight, ActorId id, ModeId mode) {
  Actor& actor = fight.state.actors[id];
  const std::vector<ModeId>& modes = fight.stage.kit_of(actor).modes;
  for (const SlotId each : actor.slots) {
    Slot& slot = fight.state.slots[each];
    const auto needed =
        std::ranges::find(modes, slot.ability, [&](ModeId own) { return fight.stage.rules.modes[own].ability; });
    if (needed != modes.end()) slot.mode = *needed;
  }
  actor.modes = {.chosen = mode, .shown_before = mode};
  put_into_effect(fight, id, mode);
}

SPAR_COLD bool cycle_mode(Fight& fight, ActorId id) {
  const ModeState& modes = fight.state.actors[id].modes;
  Refusal reason = why_unable(fight, id);
  if (reason == Refusal::none && !modes.chosen) reason = Refusal::wrong_mode;
  if (reason == Refusal::none && fight.now() < can_cycle_at(fight.stage.rules, modes)) reason = Refusal::transition;
  if (reason != Refusal::none) return fight.refuse({.actor = id, .attempt = Attempt::mode_switch, .reason = reason});

  const ModeId next = mode_after(fight.stage.kit_of(fight.state.actors[id]), modes.chosen);
  choose_mode(fight, id, next, fight.stage.rules.modes[next].transition);
  return true;
}

void set_mode(Fight& fight, ActorId id, ModeId mode) { choose_mode(fight, id, mode, 0_ms); }

void borrow_mode(Fight& fight, ActorId id, ModeId mode) {
  ModeState& modes = fight.state.actors[id].modes;
  put_into_effect(fight, id, mode);
  modes.reverts = fight.now() + fight.stage.rules.interaction.auto_revert;
  schedule(fight.agenda.timers, modes.reverts);
  fight.record({.kind = EventKind::auto_mode, .actor = id, .subject = mode.raw});
}

void return_borrowed_mode(Fight& fight, ActorId id) {
  ModeState& modes = fight.state.actors[id].modes;
  put_into_effect(fight, id, modes.chosen);
  modes.reverts = kNever;
  fight.record({.kind = EventKind::auto_mode, .actor = id, .subject = modes.mode.raw});
}

SlotId punch_slot(Fight& fight, ActorId id) {
  const ModeId mode = fight.state.actors[id].modes.mode;
  const SlotId slot = mode ? find_slot(fight.state, id, fight.stage.rules.modes[mode].ability) : SlotId{};
  const Refusal unable = why_unable(fight, id);
  if (!slot) fight.refuse({.actor = id, .reason = unable == Refusal::none ? Refusal::wrong_mode : unable});
  return slot;
}

Millis can_cycle_at(const Rules& rules, const ModeState& modes) {
  return rules.switching.during_transition == DuringTransition::dropped ? modes.transition_ends : 0_ms;
}

ModeId mode_after(const Kit& kit, ModeId mode) {
  const auto next = std::ranges::find(kit.modes, mode) + 1;
  return next < kit.modes.end() ? *next : kit.modes.front();
}

}  // namespace spar
