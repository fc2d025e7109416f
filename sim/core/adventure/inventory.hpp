// The player's items, and the ones that NPCs drop.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// The item's place in the inventory, or -1.
std::int32_t inventory_index(const State& state, ItemId item);

bool give_item(Fight& fight, ItemId item);
bool take_item(Fight& fight, ItemId item);
void pick_up(Fight& fight, ObjectId object);
void drop_items(Fight& fight, ActorId npc);

void sort_inventory(const Rules& rules, std::vector<HeldItem>& inventory);
// Consumes an item that heals, and equips or puts away any other. Where items are not usable, it is only inspected.
void use_item(Fight& fight, ItemId item);

}  // namespace spar
