// Keys, as the rule set's bindings and the keyboard focus route them.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void key_down(Fight& fight, Key key);
void key_up(Fight& fight, Key key);

// While a text field has the focus, no key reaches the game.
void set_typing(Fight& fight, bool typing);

}  // namespace spar
