// Where Break Escape's layer meets combat: what it hears of a fight, and its own timers.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// Only those that the stage has a use for, so that a fight with none of this never comes here.
Hooks hooks_for(const Stage& stage);

// The inventory, the doors, the objects and the interface, once the cast has joined.
void set_the_scene(Fight& fight);

inline Millis next_adventure_timer(const State& state) {
  return std::min({state.actors[kPlayer].modes.reverts, state.ui.lock.ends, state.ui.game_over_at});
}
void expire_adventure_timers(Fight& fight);

}  // namespace spar
