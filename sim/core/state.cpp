#include "core/state.hpp"

namespace spar {

State opening_state(const Stage& stage, std::uint64_t fight) {
  State state;
  for (const ActorSpec& spec : stage.actors) {
    state.actors.add({.pos = spec.pos,
                      .facing = spec.facing,
                      .hostile = spec.hostile,
                      .hp = spec.hp,
                      .hands = {.mode = spec.mode, .chosen = spec.mode, .shown_before = spec.mode}});
    state.priority_uses.resize(state.priority_uses.size() + spec.policy.priorities.size());
  }
  state.slots.resize(stage.slots.size());
  for (const ObjectSpec& spec : stage.objects) {
    state.objects.add({.pos = spec.pos, .presence = spec.carried ? Presence::carried : Presence::on_floor});
  }
  for (const ItemId item : stage.actors[kPlayer].items) state.inventory.push_back({.item = item});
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
    opening.actors[id].pos = clamped_to_floor(spec.pos + point(across, down));
  }
}

}  // namespace spar
