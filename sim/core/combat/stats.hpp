// Keeping stats, auras and all that follows from statuses up to date.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

void refresh_what_is_stale(Fight& fight);

// Call it after changing the state, and before reading a stat or a granted flag.
inline void catch_up(Fight& fight) {
  if (!fight.takes_shortcuts() || (fight.agenda.unread & fight.agenda.stat_inputs) != 0) [[unlikely]]
    refresh_what_is_stale(fight);
}

}  // namespace spar
