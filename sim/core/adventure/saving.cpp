#include "core/adventure/saving.hpp"

#include "core/combat/buffs.hpp"
#include "core/model/ledger.hpp"
#include "core/adventure/modals.hpp"

namespace spar {
namespace {

bool refuse_saving(Fight& fight, Refusal reason) {
  return fight.refuse({.actor = kPlayer, .attempt = Attempt::save, .reason = reason});
}

void restore_actor(Fight& fight, ActorId id, const SavedActor& saved) {
  const SavingRules& rules = fight.stage.rules.saving;
  Actor& actor = fight.state.actors[id];
  Actor fresh = opening_actor(fight.stage, id);
  fresh.pos = saved.pos;
  fresh.hp = saved.hp;
  fresh.ko = saved.ko;
  fresh.hidden = saved.hidden;
  if (rules.keeps_hostility || saved.ko) fresh.hostile = saved.hostile;
  if (rules.keeps_mode) fresh.hands = {.mode = saved.mode, .chosen = saved.mode, .shown_before = saved.mode};
  const Millis patience = fight.stage.rules.behaviour.forgive_after;
  if (fresh.hostile && !fight.stage.actors[id].hostile && patience != kNever)
    fresh.calms_at = fight.now() + std::max(patience, 1_ms);
  schedule(fight.agenda.timers, fresh.calms_at);
  // The books of the whole run are kept.
  fresh.uses = actor.uses;
  fresh.strikes = actor.strikes;
  fresh.damage_taken = actor.damage_taken;
  fresh.mind = actor.mind;
  actor = fresh;
}

}  // namespace

void save_game(Fight& fight) {
  State& state = fight.state;
  if (!fight.stage.rules.saving.enabled || state.actors[kPlayer].ko) {
    refuse_saving(fight, state.actors[kPlayer].ko ? Refusal::knocked_out : Refusal::disabled);
    return;
  }
  state.saved = {
      .objects = state.objects, .doors = state.doors, .inventory = state.inventory, .objectives = state.objectives};
  for (const Actor& actor : state.actors)
    state.saved.actors.add({actor.pos, actor.hp, actor.ko, actor.hostile, actor.hidden, actor.hands.chosen});
  fight.record({.kind = EventKind::saved, .actor = kPlayer});
}

void reload_game(Fight& fight) {
  State& state = fight.state;
  if (state.saved.actors.empty()) {
    refuse_saving(fight, fight.stage.rules.saving.enabled ? Refusal::absent : Refusal::disabled);
    return;
  }
  close_modal(fight);
  count_uptime(fight.stage, state);
  state.ledger.wards.clear();
  for (const ActorId id : state.actors.ids()) {
    clear_buffs(fight, id);
    restore_actor(fight, id, state.saved.actors[id]);
  }
  for (Slot& slot : state.slots) slot.full_at = kLongAgo;
  state.objects = state.saved.objects;
  for (Object& object : state.objects) object.velocity = {};
  state.doors = state.saved.doors;
  state.inventory = state.saved.inventory;
  state.objectives = state.saved.objectives;
  state.equipped = {};
  state.room = fight.stage.plan.room_at(state.actors[kPlayer].pos);
  state.ui.game_over_at = kNever;
  state.outcome = Outcome::undecided;
  fight.agenda.knockouts = true;
  fight.record({.kind = EventKind::reloaded, .actor = kPlayer});
}

}  // namespace spar
