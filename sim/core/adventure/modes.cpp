#include "core/adventure/modes.hpp"

#include "core/combat/abilities.hpp"
#include "core/adventure/guidance.hpp"

namespace spar {
namespace {

void choose_mode(Fight& fight, ActorId id, ModeId mode, Millis transition) {
  Hands& hands = fight.state.actors[id].hands;
  hands = {.mode = mode,
           .chosen = mode,
           .shown_before = shown_mode(hands, fight.now()),
           .transition_began = fight.now(),
           .transition_ends = fight.now() + transition};
  fight.announce(kActionNews);
  fight.record({.kind = EventKind::mode, .actor = id, .subject = mode.raw});
  fight.state.actors[id].holding = {};
  if (id == kPlayer) notice(fight, Trigger::mode);
}

}  // namespace

SPAR_COLD bool cycle_mode(Fight& fight, ActorId id) {
  const Hands& hands = fight.state.actors[id].hands;
  Refusal reason = why_unable(fight, id);
  if (reason == Refusal::none && !hands.chosen) reason = Refusal::wrong_mode;
  if (reason == Refusal::none && fight.now() < can_cycle_at(fight.stage.rules, hands)) reason = Refusal::transition;
  if (reason != Refusal::none) return fight.refuse({.actor = id, .attempt = Attempt::mode_switch, .reason = reason});

  const ModeId next = mode_after(fight.stage.kit_of(id), hands.chosen);
  choose_mode(fight, id, next, fight.stage.rules.modes[next].transition);
  return true;
}

void set_mode(Fight& fight, ActorId id, ModeId mode) { choose_mode(fight, id, mode, 0_ms); }

void borrow_mode(Fight& fight, ActorId id, ModeId mode) {
  Hands& hands = fight.state.actors[id].hands;
  hands.mode = mode;
  hands.reverts = fight.now() + fight.stage.rules.interaction.auto_revert;
  schedule(fight.agenda.timers, hands.reverts);
  fight.record({.kind = EventKind::auto_mode, .actor = id, .subject = mode.raw});
}

void return_borrowed_mode(Fight& fight, ActorId id) {
  Hands& hands = fight.state.actors[id].hands;
  hands.mode = hands.chosen;
  hands.reverts = kNever;
  fight.announce(kSceneNews);
  fight.record({.kind = EventKind::auto_mode, .actor = id, .subject = hands.mode.raw});
}

Millis can_cycle_at(const Rules& rules, const Hands& hands) {
  return rules.switching.during_transition == DuringTransition::dropped ? hands.transition_ends : 0_ms;
}

ModeId mode_after(const Kit& kit, ModeId mode) {
  const auto next = std::ranges::find(kit.modes, mode) + 1;
  return next < kit.modes.end() ? *next : kit.modes.front();
}

}  // namespace spar
