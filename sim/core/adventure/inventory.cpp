#include "core/adventure/inventory.hpp"

#include "core/adventure/doors.hpp"
#include "core/adventure/guidance.hpp"
#include "core/combat/abilities.hpp"
#include "core/combat/health.hpp"

namespace spar {
namespace {

// The stage has an object in reserve for each item that an NPC carries.
ObjectId spare_object(const Fight& fight, ItemId item) {
  for (const ObjectId id : fight.stage.objects.ids()) {
    if (fight.state.objects[id].presence == Presence::carried && fight.stage.objects[id].item == item) return id;
  }
  return {};
}

AccountId account_of(Ledger& ledger, ItemId item) {
  const Topic topic{SubjectKind::item, item.raw};
  const auto known = std::ranges::find(ledger.accounts, topic, &Account::topic);
  const AccountId id = known != ledger.accounts.end()
                           ? AccountId{static_cast<std::int32_t>(known - ledger.accounts.begin())}
                           : ledger.accounts.add({.owner = kPlayer, .topic = topic});
  ++ledger.accounts[id].uses;
  return id;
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
  sort_inventory(fight.stage.rules, fight.state.inventory);
  try_keys(fight);
  fight.record({.kind = EventKind::gained, .actor = kPlayer, .subject = item.raw});
  notice(fight, Occasion::gain, item.raw);
  return true;
}

bool take_item(Fight& fight, ItemId item) {
  const std::int32_t index = inventory_index(fight.state, item);
  if (index < 0) {
    return fight.refuse(
        {.actor = kPlayer, .subject = item.raw, .attempt = Attempt::take, .reason = Refusal::not_carried});
  }
  fight.state.inventory.erase(fight.state.inventory.begin() + index);
  try_keys(fight);
  if (fight.state.equipped == item) fight.state.equipped = {};
  fight.record({.kind = EventKind::lost, .actor = kPlayer, .subject = item.raw});
  return true;
}

void pick_up(Fight& fight, ObjectId object) {
  if (give_item(fight, fight.stage.objects[object].item)) fight.state.objects[object].presence = Presence::taken;
}

SPAR_COLD void drop_items(Fight& fight, ActorId npc) {
  const std::vector<ItemId>& items = fight.archetype_of(npc).items;
  std::int64_t turn = 0;
  for (const ItemId item : items) {
    const Vec offset = on_circle(fight.stage.rules.interaction.drop_radius, turn++, std::ssize(items));
    const Vec from = fight.state.actors[npc].pos;
    const Pixel spot = whole_pixels(fight.terrain_for(point(2, 2)).furthest_towards(from, from + offset));
    const ObjectId object = spare_object(fight, item);
    if (!object) continue;
    fight.state.objects[object] = {.pos = point(spot.x, spot.y), .presence = Presence::on_floor};
    fight.record({.kind = EventKind::dropped, .actor = npc, .subject = object.raw, .pos = spot});
  }
}

void sort_inventory(const Rules& rules, std::vector<HeldItem>& inventory) {
  if (rules.inventory.sort == Sorting::none) return;
  std::ranges::stable_sort(inventory, {}, [&](const HeldItem& held) -> const std::string& {
    return rules.inventory.sort == Sorting::type ? rules.items[held.item].type : rules.items[held.item].label;
  });
}

void use_item(Fight& fight, ItemId item) {
  const Actor& player = fight.state.actors[kPlayer];
  const std::int32_t heals = fight.stage.rules.items[item].heals;
  const auto refuse = [&](Refusal reason) {
    fight.refuse({.actor = kPlayer, .subject = item.raw, .attempt = Attempt::use_item, .reason = reason});
  };
  if (!fight.stage.rules.inventory.usable) {
    fight.record({.kind = EventKind::inspected, .actor = kPlayer, .subject = item.raw});
  } else if (const Refusal unable = player.ko ? Refusal::knocked_out : why_unable(fight, kPlayer);
             unable != Refusal::none) {
    refuse(unable);
  } else if (heals == 0) {
    fight.state.equipped = fight.state.equipped == item ? ItemId{} : item;
    fight.record({.kind = EventKind::equipped, .actor = kPlayer, .subject = fight.state.equipped.raw});
  } else if (player.hp == fight.state.actors[kPlayer].max_hp) {
    refuse(Refusal::unhurt);
  } else {
    fight.state.inventory.erase(fight.state.inventory.begin() + inventory_index(fight.state, item));
    fight.record({.kind = EventKind::consumed, .actor = kPlayer, .subject = item.raw});
    try_keys(fight);
    heal(fight, kPlayer, heals * fight.health.point(), account_of(fight.state.ledger, item));
  }
}

}  // namespace spar
