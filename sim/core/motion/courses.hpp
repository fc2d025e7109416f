// Ways over the path grid: asking for one, and steering along it.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

inline PathGrid grid_of(const Fight& fight) {
  return {fight.stage.rules.movement.paths.grid, fight.stage.plan, fight.state.doors, fight.solids()};
}

SPAR_ENUM(Stops, corners, every_cell);

// To the free cell nearest the goal, the next stop last. Empty if there is no way.
// Where the body fits and the grid does not, it is the shortest way instead.
std::vector<Vec> stops_towards(Fight& fight, ActorId id, Vec goal, Stops kind);

// Heads for the next stop. If that is within `slack`, it only ticks it off, and keeps the heading that it had.
void steer_along(Fight& fight, ActorId id, std::vector<Vec>& stops, Length slack, Speed speed);

}  // namespace spar
