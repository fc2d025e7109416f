#include "core/model/state.hpp"

#include "core/space/collision.hpp"
#include "core/adventure/inventory.hpp"

namespace spar {

Actor opening_actor(const Stage& stage, ActorId id) {
  const ActorSpec& spec = stage.actors[id];
  return {.pos = spec.pos,
          .facing = spec.facing,
          .hostile = spec.hostile,
          .hidden = spec.hidden,
          .hp = spec.hp,
          .hands = {.mode = spec.mode, .chosen = spec.mode, .shown_before = spec.mode},
          .shield = Pool::full(stage.kit_of(id).shield),
          .resource = Pool::full(stage.kit_of(id).resource)};
}

State opening_state(const Stage& stage, std::uint64_t fight) {
  State state;
  for (const ActorSpec& spec : stage.actors) {
    state.actors.add(opening_actor(stage, {state.actors.count()}));
    state.priority_uses.resize(state.priority_uses.size() + spec.policy.priorities.size());
  }
  state.slots.resize(stage.slots.size());
  for (const ObjectSpec& spec : stage.objects) {
    state.objects.add({.pos = spec.pos, .presence = spec.carried ? Presence::carried : Presence::on_floor});
  }
  for (const ItemId item : stage.actors[kPlayer].items) state.inventory.push_back({.item = item});
  sort_inventory(stage.rules, state.inventory);
  for (const DoorSpec& door : stage.plan.doors) state.doors.add({.is_open = door.starts_open});
  state.room = stage.plan.room_at(stage.actors[kPlayer].pos);
  state.buff_times.resize(stage.rules.buffs.size());
  if (stage.rules.hud.objectives) state.objectives.resize(stage.objectives.size());
  state.ui.layout = stage.rules.hud.layout;
  state.ui.viewport = stage.viewport;
  state.ui.character = stage.character;
  deal_fight(stage, state, fight);
  return state;
}

void deal_fight(const Stage& stage, State& opening, std::uint64_t fight) {
  opening.dice = dice_for(stage.seed, fight);
  for (const ActorId id : stage.npcs()) {
    const ActorSpec& spec = stage.actors[id];
    if (spec.scatter == Vec{}) continue;
    const Pixel most = whole_pixels(spec.scatter);
    const std::int32_t across = opening.dice.roll(id, Purpose::spread, 0).between(-most.x, most.x);
    const std::int32_t down = opening.dice.roll(id, Purpose::spread, 1).between(-most.y, most.y);
    opening.actors[id].pos = Terrain{stage.plan, opening.doors, spec.box}.furthest_towards(
        spec.pos, clamped_to_floor(spec.pos + point(across, down)));
  }
}

}  // namespace spar
