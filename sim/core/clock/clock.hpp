// The order of an instant, and the jump to the next one. Start reading the core here.
#pragma once

#include "core/clock/opening.hpp"

namespace spar {

SPAR_ENUM(StopAt, time, outcome);

// Resolves every instant up to and including `until`, or up to the one that decides the fight.
void advance(Fight& fight, Millis until, StopAt stop = StopAt::time);

// Nothing changes before this, unless an input comes.
Millis next_instant(const Fight& fight);

// An instant with inputs is: open it, apply each input and settle, close it.
void open_instant(Fight& fight, Millis time);
void settle(Fight& fight);
void close_instant(Fight& fight);

}  // namespace spar
