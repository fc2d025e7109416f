#include "core/abilities.hpp"

#include "core/movement.hpp"
#include "core/targets.hpp"

namespace spar {
namespace {

void spend_charge(Fight& fight, SlotId spent) {
  const Stage& stage = fight.stage;
  Slot& slot = fight.state.slots[spent];
  slot.full_at = std::max(slot.full_at, fight.now()) + stage.ability_in(spent).cooldown;
  for (SlotId other = stage.slots[spent].next_in_group; other != spent; other = stage.slots[other].next_in_group) {
    fight.state.slots[other].full_at = fight.now() + stage.ability_in(other).cooldown;
  }
}

}  // namespace

bool use_ability(Fight& fight, ActorId id, SlotId slot, ActorId target) {
  const Actor& actor = fight.state.actors[id];
  const SlotSpec& spec = fight.stage.slots[slot];
  const Ability& ability = fight.stage.ability_in(slot);
  const auto refuse = [&](Refusal reason, Millis wait = 0_ms) {
    return fight.refuse({.actor = id, .subject = spec.ability.raw, .amount = wait.raw, .reason = reason});
  };
  const Millis ready = ready_at(ability, fight.state.slots[slot]);

  if (const Refusal reason = why_unable(fight, id); reason != Refusal::none) return refuse(reason);
  if (spec.mode && spec.mode != actor.hands.mode) return refuse(Refusal::wrong_mode);
  if (fight.now() < actor.free_at) return refuse(Refusal::busy, actor.free_at - fight.now());
  if (fight.now() < ready) return refuse(Refusal::cooldown, ready - fight.now());
  begin_action(fight, id, slot, target ? target : nearest_opponent(fight, id));
  return true;
}

bool punch(Fight& fight, ActorId id) {
  const ModeId mode = fight.state.actors[id].hands.mode;
  const SlotId slot = mode ? fight.stage.slot_of(id, fight.stage.rules.modes[mode].ability) : SlotId{};
  if (slot) return use_ability(fight, id, slot);
  const Refusal unable = why_unable(fight, id);
  return fight.refuse({.actor = id, .reason = unable == Refusal::none ? Refusal::wrong_mode : unable});
}

void begin_action(Fight& fight, ActorId id, SlotId slot, ActorId target) {
  Actor& actor = fight.state.actors[id];
  const Ability& ability = fight.stage.ability_in(slot);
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

void end_telegraph(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  Action& action = actor.action;
  const Ability& ability = fight.stage.ability_in(action.slot);
  if (ability.area == Area::single &&
      !(action.target && within(fight.state.actors[action.target].pos - actor.pos, ability.range))) {
    cancel_action(fight, id, EventKind::abandoned);
    return;
  }
  action.telegraph_ends = kNever;
  fight.announce(kActionNews);
  fight.record({.kind = EventKind::swing, .actor = id, .subject = fight.stage.slots[action.slot].ability.raw});
}

void cancel_action(Fight& fight, ActorId id, EventKind why) {
  Actor& actor = fight.state.actors[id];
  if (!actor.action.slot) return;
  fight.record({.kind = why, .actor = id, .subject = fight.stage.slots[actor.action.slot].ability.raw});
  actor.action = {};
  actor.free_at = fight.now();
  fight.announce(kSceneNews);
}

std::int32_t charges_left(const Ability& ability, const Slot& slot, Millis now) {
  if (now >= slot.full_at) return ability.charges;
  return ability.charges - align_up(slot.full_at - now, ability.cooldown).raw / ability.cooldown.raw;
}

}  // namespace spar
