// What is worked out about a rule set as a whole, once all of it has been read.
#pragma once

#include <span>

#include "core/model/stage.hpp"

namespace spar {

// Gives each trigger and effect its own dice, by the names above it. Adding an item, or moving one in the file, then
// leaves the dice of the others as they were.
void name_dice(Rules& rules);

// Each stat after all that any formula makes it depend on. Throws InputError for a cycle.
std::vector<StatId> order_stats(const Rules& rules, std::span<const Archetype> archetypes = {});

// Every effect that summons.
std::vector<const Effect*> summons_in(const Rules& rules);

}  // namespace spar
