#include "core/inventory.hpp"

namespace spar {
namespace {

// The stage has an object in reserve for each item that an NPC carries.
ObjectId spare_object(const Fight& fight, ItemId item) {
  for (const ObjectId id : fight.stage.objects.ids()) {
    if (fight.state.objects[id].presence == Presence::carried && fight.stage.objects[id].item == item) return id;
  }
  return {};
}

}  // namespace

std::int32_t inventory_index(const State& state, ItemId item) {
  const auto found = std::ranges::find_if(state.inventory, [item](const HeldItem& held) { return held.item == item; });
  return found == state.inventory.end() ? -1 : static_cast<std::int32_t>(found - state.inventory.begin());
}

bool give_item(Fight& fight, ItemId item) {
  if (inventory_index(fight.state, item) >= 0) {
    return fight.refuse(
        {.actor = kPlayer, .subject = item.raw, .attempt = Attempt::give, .reason = Refusal::duplicate});
  }
  fight.state.inventory.push_back({.item = item, .since = fight.now()});
  fight.record({.kind = EventKind::gained, .actor = kPlayer, .subject = item.raw});
  return true;
}

bool take_item(Fight& fight, ItemId item) {
  const std::int32_t index = inventory_index(fight.state, item);
  if (index < 0) {
    return fight.refuse(
        {.actor = kPlayer, .subject = item.raw, .attempt = Attempt::take, .reason = Refusal::not_carried});
  }
  fight.state.inventory.erase(fight.state.inventory.begin() + index);
  fight.record({.kind = EventKind::lost, .actor = kPlayer, .subject = item.raw});
  return true;
}

void pick_up(Fight& fight, ObjectId object) {
  if (give_item(fight, fight.stage.objects[object].item)) fight.state.objects[object].presence = Presence::taken;
}

void drop_items(Fight& fight, ActorId npc) {
  const std::vector<ItemId>& items = fight.stage.actors[npc].items;
  std::int64_t turn = 0;
  for (const ItemId item : items) {
    const Vec offset = on_circle(fight.stage.rules.interaction.drop_radius, turn++, std::ssize(items));
    const Pixel spot = whole_pixels(fight.state.actors[npc].pos + offset);
    const ObjectId object = spare_object(fight, item);
    if (!object) continue;
    fight.state.objects[object] = {.pos = point(spot.x, spot.y), .presence = Presence::on_floor};
    fight.record({.kind = EventKind::dropped, .actor = npc, .subject = object.raw, .pos = spot});
  }
}

}  // namespace spar
