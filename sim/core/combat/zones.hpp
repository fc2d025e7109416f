// Zones: ground that does something to those who are in it.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline Vec position_of(const State& state, const Zone& zone) {
  return zone.follows ? state.actors[zone.follows].pos : zone.thing.pos;
}

inline Millis next_zone_change(const Zone& zone) { return std::min(zone.ticks, zone.thing.ends); }

// Like a buff, a zone can tick for the last time at the instant at which it ends.
void tick_zones(Fight& fight);
// At a step: sets off mines and pickups, and signals who has come in. True if any zone waits for that.
bool watch_zones(Fight& fight);

}  // namespace spar
