#include "core/adventure/saving.hpp"

#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"
#include "core/combat/buttons.hpp"
#include "core/combat/joining.hpp"
#include "core/combat/statuses.hpp"

namespace spar {
namespace {

void refuse_saving(Fight& fight, Refusal reason) {
  fight.refuse({.actor = kPlayer, .attempt = Attempt::save, .reason = reason});
}

// What was left of a wait at the save is left of it now.
Millis resumed(Millis time, Millis passed) { return time == kNever ? kNever : time + passed; }

void drop_what_is_under_way(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  drop_buttons(fight, id);
  remove_buffs(fight, id);
  std::erase_if(actor.statuses, [](const Status& status) { return !status.is_lasting(); });
  for (const SlotId slot : actor.slots) fight.state.slots[slot].full_at = kLongAgo;
  actor.free_at = 0_ms;
  actor.motion = {};
  actor.lunge = {};
  actor.shoves.clear();
  actor.stagger = {};
  actor.action = {};
  actor.buffered = {};
  actor.combo = {};
  actor.triggers.clear();
  actor.last_refusal = Refusal::none;
}

// Its books, and the counts that number its dice, are those of the whole run.
void restore_actor(Fight& fight, ActorId id, const Actor& saved, Millis passed) {
  const SavingRules& rules = fight.stage.rules.saving;
  const Archetype& archetype = fight.archetype_of(id);
  Actor& actor = fight.state.actors[id];
  actor.pos = saved.pos;
  actor.facing = saved.facing;
  actor.hp = saved.hp;
  actor.max_hp = saved.max_hp;
  actor.ko = saved.ko;
  actor.hidden = saved.hidden;
  actor.is_confirmed = saved.is_confirmed;
  actor.shield = saved.shield;
  actor.resource = saved.resource;
  for (Pool* const pool : {&actor.shield, &actor.resource}) pool->refills_from = resumed(pool->refills_from, passed);
  actor.patrol = {saved.patrol.waypoint, actor.patrol.legs, resumed(saved.patrol.dwells_until, passed)};
  actor.vanishes = resumed(saved.vanishes, passed);
  const bool stays_hostile = rules.keeps_hostility || saved.ko || saved.owner;
  actor.hostile = stays_hostile ? saved.hostile : archetype.hostile;
  actor.calms_at = stays_hostile ? resumed(saved.calms_at, passed) : kNever;
  start_in_mode(fight, id, rules.keeps_mode ? saved.modes.chosen : archetype.mode);
}

}  // namespace

void save_game(Fight& fight) {
  State& state = fight.state;
  if (!fight.stage.rules.saving.enabled || state.actors[kPlayer].ko) {
    refuse_saving(fight, state.actors[kPlayer].ko ? Refusal::knocked_out : Refusal::disabled);
    return;
  }
  state.saved = Shared{SavedGame{state.time, state.actors, state.objects, state.doors, state.inventory, state.equipped,
                                 state.objectives, state.waves, state.ledger.wards}};
  fight.record({.kind = EventKind::saved, .actor = kPlayer});
}

void reload_game(Fight& fight) {
  State& state = fight.state;
  if (!state.saved) {
    refuse_saving(fight, fight.stage.rules.saving.enabled ? Refusal::absent : Refusal::disabled);
    return;
  }
  const SavedGame& saved = *state.saved;
  const Millis passed = fight.now() - saved.time;
  close_modal(fight);
  fight.count_uptime();
  for (const ActorId id : state.actors.ids()) {
    drop_what_is_under_way(fight, id);
    if (saved.actors.holds(id)) {
      restore_actor(fight, id, saved.actors[id], passed);
    } else {
      vanish(fight, id);
    }
  }
  std::ranges::fill(state.walkers, Walker{});
  state.projectiles.clear();
  state.zones.clear();
  state.waves = {saved.waves.come, resumed(saved.waves.next_due, passed)};
  state.ledger.wards = saved.wards;
  state.objects = saved.objects;
  for (Object& object : state.objects) object.velocity = {};
  state.doors = saved.doors;
  state.inventory = saved.inventory;
  state.equipped = saved.equipped;
  state.objectives = saved.objectives;
  state.room = fight.stage.plan.room_at(state.actors[kPlayer].pos);
  state.ui.game_over_at = kNever;
  state.outcome = Outcome::undecided;
  fight.record({.kind = EventKind::reloaded, .actor = kPlayer});
  fight.wake_everything();
  fight.agenda.step = fight.has_frames ? fight.now() + 1_ms : kNever;
  for (const ActorId id : state.actors.ids()) fight.mark_stale(id);
}

}  // namespace spar
