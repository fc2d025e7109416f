// What follows from who is near whom: auras, and bodies that touch.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Returns what could next change either.
Watch spread_auras_and_touches(Fight& fight);

// For when some aura keeps turning itself on and off.
[[noreturn]] void blame_restless_aura(const Fight& fight);

}  // namespace spar
