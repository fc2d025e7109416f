#include "core/adventure/hooks.hpp"

#include "core/adventure/chairs.hpp"
#include "core/adventure/doors.hpp"
#include "core/adventure/guidance.hpp"
#include "core/adventure/hostility.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modals.hpp"
#include "core/adventure/modes.hpp"

namespace spar {
namespace {

void on_harm(Fight& fight, ActorId id, Health amount) {
  show_number(fight, id, amount);
  notice(fight, id == kPlayer ? Occasion::hurt : Occasion::hit, id.raw);
}

void on_knockout(Fight& fight, ActorId id) {
  const KnockoutRules& rules = fight.stage.rules.knockout;
  if (id != kPlayer) {
    notice(fight, Occasion::knockout, id.raw);
    drop_items(fight, id);
  }
  const bool ends_it = rules.loses == Loser::player ? id == kPlayer : fight.state.actors[id].team == kHomeTeam;
  if (rules.game_over_after == kNever || !ends_it || !is_lost(fight.stage.rules, fight.state)) return;
  fight.state.ui.game_over_at = fight.now() + rules.game_over_after;
  schedule(fight.agenda.timers, fight.state.ui.game_over_at);
}

void on_join(Fight& fight, ActorId id) {
  if (const ModeId mode = fight.archetype_of(id).mode) start_in_mode(fight, id, mode);
}

}  // namespace

Hooks hooks_for(const Stage& stage) {
  const Rules& rules = stage.rules;
  const auto anyone = [&](const auto& test) { return std::ranges::any_of(stage.archetypes, test); };
  const bool is_guided = (rules.hud.objectives && !stage.objectives.empty()) || !rules.cues.empty();
  Hooks hooks;
  if (rules.behaviour.protects) hooks.is_protected = is_protected;
  if (anyone([](const Archetype& each) { return !each.hostile && each.team != kHomeTeam; })) hooks.on_blow = provoke;
  if (is_guided || rules.hud.damage_numbers) hooks.on_harm = on_harm;
  if (is_guided || rules.knockout.game_over_after != kNever ||
      anyone([](const Archetype& each) { return !each.items.empty(); }))
    hooks.on_knockout = on_knockout;
  if (std::ranges::count(stage.objects, ObjectKind::chair, &ObjectSpec::kind) > 0) hooks.on_area = kick_chairs;
  if (stage.plan.rooms.size() > 1) hooks.on_moved = track_room;
  if (!rules.modes.empty()) hooks.on_join = on_join;
  return hooks;
}

void set_the_scene(Fight& fight) {
  const Stage& stage = fight.stage;
  State& state = fight.state;
  for (const ObjectSpec& spec : stage.objects)
    state.objects.add({.pos = spec.pos, .presence = spec.carried ? Presence::carried : Presence::on_floor});
  for (const ItemId item : stage.player().items) state.inventory.push_back({.item = item});
  sort_inventory(stage.rules, state.inventory);
  for (const DoorSpec& door : stage.plan.doors) state.doors.add({.is_open = door.starts_open});
  try_keys(fight);
  state.actors[kPlayer].opens_doors = stage.player().controller == Controller::policy;
  state.room = stage.plan.room_at(state.actors[kPlayer].pos);
  if (stage.rules.hud.objectives) state.objectives.resize(stage.objectives.size());
  state.ui.layout = stage.rules.hud.layout;
  state.ui.viewport = stage.viewport;
  state.ui.character = stage.character;
}

SPAR_COLD void expire_adventure_timers(Fight& fight) {
  Interface& ui = fight.state.ui;
  if (fight.state.actors[kPlayer].modes.reverts <= fight.now()) return_borrowed_mode(fight, kPlayer);
  if (ui.lock.ends <= fight.now()) end_minigame(fight);
  if (ui.game_over_at <= fight.now()) {
    ui.game_over_at = kNever;
    open_modal(fight, Modal::game_over);
  }
}

}  // namespace spar
