// What follows from who is near whom: auras, and bodies that touch.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Each returns what could next change it.
Watch spread_auras(Fight& fight);
Watch notice_touches(Fight& fight);

// For when some aura keeps turning itself on and off.
[[noreturn]] void blame_restless_aura(const Fight& fight);

}  // namespace spar
