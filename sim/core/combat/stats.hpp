// Keeping stats, auras and all that follows from statuses up to date.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

struct ModifierAtWork {
  const Modifier* modifier = nullptr;
  const Status* status = nullptr;
  Number size;  // With its stacks and its fading.
};

// How a stat comes to its value.
struct StatWorking {
  Number base;
  bool has_own_base = false;  // It was set when the actor joined, in place of the archetype's.
  std::vector<ModifierAtWork> modifiers;
  Number unbounded;
};

StatWorking working_of_stat(Fight& fight, ActorId id, StatId stat);

void refresh_what_is_stale(Fight& fight);

// Call it after changing the state, and before reading a stat or a granted flag.
inline void catch_up(Fight& fight) {
  if (!fight.takes_shortcuts() || (fight.agenda.unread & fight.agenda.stat_inputs) != 0) [[unlikely]]
    refresh_what_is_stale(fight);
}

}  // namespace spar
