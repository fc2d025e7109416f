#include "core/motion/courses.hpp"

#include "core/motion/bodies.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

// The grid lets a body brush a corner. One that is caught on it takes the shortest way for a think.
void get_unstuck(Fight& fight, ActorId id, std::span<const Vec> stops, Speed speed) {
  const Actor& actor = fight.state.actors[id];
  const Vec reached = slide_along_solids(fight, actor.pos, actor.motion.step, actor.box).to;
  if (actor.motion.gait == Gait::still || !within(reached - actor.pos, actor.motion.stride / 8)) return;
  for (std::size_t left = stops.size(); left > 0; --left) {
    const Vec spot = stops[left - 1];
    if (fight.terrain_of(id).blocks(spot)) continue;
    if (const std::optional<Vec> via = next_stop(fight, id, spot)) head_along(fight, id, *via - actor.pos, speed);
    return;
  }
}

}  // namespace

std::vector<Vec> stops_towards(Fight& fight, ActorId id, Vec goal, Stops kind) {
  const Actor& actor = fight.state.actors[id];
  const PathGrid grid = grid_of(fight);
  const Vec from = grid.free_cell_near(actor.pos);
  const Vec to = grid.free_cell_near(goal);
  if (kind == Stops::corners && grid.sees(from, to)) return {to};

  // The shortest way says whether there is any, and where to search.
  const std::optional<Vec> end = spot_beside(fight, id, fight.terrain_of(id).blocks(goal) ? to : goal, actor.box);
  if (!end) return {};
  std::vector<Vec> shortest = route_to(fight, id, *end);
  Box area = Box::spanning(from, to);
  for (const Vec stop : shortest) area = area.joined({stop, stop});
  std::vector<Vec> stops = grid.cells_between(from, to, area);
  if (kind == Stops::corners) stops = grid.straightened(stops);
  if (stops.empty()) stops = std::move(shortest);
  std::ranges::reverse(stops);
  return stops;
}

void steer_along(Fight& fight, ActorId id, std::vector<Vec>& stops, Length slack, Speed speed) {
  const Vec way = stops.back() - fight.state.actors[id].pos;
  if (within(way, slack - Length{1})) {
    stops.pop_back();
    return;
  }
  head_along(fight, id, way, speed);
  if (!fight.stage.plan.is_open_floor()) get_unstuck(fight, id, stops, speed);
}

}  // namespace spar
