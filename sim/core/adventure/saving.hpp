// The game's own save and reload. Time goes on, and whatever was under way is dropped.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void save_game(Fight& fight);
void reload_game(Fight& fight);

}  // namespace spar
