#include "core/motion/obstacles.hpp"

namespace spar {
namespace {

SPAR_PHASE void list_movers(Fight& fight) {
  Traffic& traffic = fight.traffic;
  traffic.has_new_movers = false;
  traffic.movers.clear();
  traffic.longest_step = {};
  for (const ActorId id : fight.state.actors.ids()) {
    const Actor& actor = fight.state.actors[id];
    if (!is_moving(actor) && actor.shoves.empty()) continue;
    traffic.movers.push_back({id});
    traffic.longest_step = std::max(traffic.longest_step, longest_step(actor));
  }
}

SPAR_COLD void forget_surroundings(Fight& fight) {
  Traffic& traffic = fight.traffic;
  traffic.has_new_bodies = false;
  traffic.odometer = {};
  traffic.surroundings.resize(std::max(traffic.surroundings.size(), fight.state.actors.size()));
  for (Traveller& each : traffic.movers) each.coasts_until = {-1};
  for (Surroundings& each : traffic.surroundings) each.good_until = {-1};
}

Box square_around(Vec centre, Length reach) { return {centre - Vec{reach, reach}, centre + Vec{reach, reach}}; }

// Both the walker and a body may use up the allowance, and the rest of this step, and then it looks two steps ahead.
SPAR_PHASE void look_around(Fight& fight, ActorId id, Surroundings& found) {
  const Actor& actor = fight.state.actors[id];
  const Length step = fight.traffic.longest_step;
  const Length allowance = pixels(8) + step * 2;
  found.good_until = fight.traffic.horizon + allowance;

  const Box area = square_around(actor.pos, allowance * 2 + step * 4);
  found.bodies.clear();
  for_each_near(fight, area.widened_for(actor.box), [&](ActorId other) {
    const Actor& body = fight.state.actors[other];
    if (other != id && is_in_the_way(body, actor)) found.bodies.push_back({other, body.box / 2 + actor.box / 2});
  });
  const Length reach = allowance + step * 3;
  found.has_solid =
      longer_side(actor.pos) + reach > kFloorEdge ||
      (!fight.stage.plan.is_open_floor() && fight.terrain_of(id).has_solid_in(square_around(actor.pos, reach)));
}

SPAR_PHASE void gather_solids(Fight& fight, ActorId id, Length reach) {
  fight.terrain_of(id).gather(square_around(fight.state.actors[id].pos, reach), fight.obstacles);
}

SPAR_PHASE void gather_afresh(Fight& fight, ActorId id, Length reach) {
  const Actor& actor = fight.state.actors[id];
  const Box area = square_around(actor.pos, reach);
  const bool pushes = fight.has_frames && fight.stage.rules.movement.pushing &&
                      (actor.controller != Controller::policy || actor.policy.is_dismissed);
  if (!pushes) {
    for_each_near(fight, area.widened_for(actor.box), [&](ActorId other) {
      const Actor& body = fight.state.actors[other];
      if (other == id || !is_in_the_way(body, actor)) return;
      const Box box = Box::around(body.pos, body.box).widened_for(actor.box);
      if (box.overlaps(area) && !box.encloses(actor.pos)) fight.obstacles.push_back({box, other});
    });
  }
  if (!fight.stage.plan.is_open_floor()) gather_solids(fight, id, reach);
}

}  // namespace

void prepare_traffic(Fight& fight) {
  Traffic& traffic = fight.traffic;
  muster_crowd(fight);
  if (traffic.has_new_movers) list_movers(fight);
  if (traffic.has_new_bodies) forget_surroundings(fight);
  traffic.odometer += traffic.longest_step;
  traffic.horizon = traffic.odometer + traffic.longest_step;
}

Length gather_obstacles(Fight& fight, ActorId id, Vec step) {
  const Length reach = magnitude(step.x) + magnitude(step.y);
  fight.obstacles.clear();
  if (!fight.keeps_surroundings) [[unlikely]] {
    gather_afresh(fight, id, reach);
    return {-1};
  }
  Surroundings& surroundings = fight.traffic.surroundings[id];
  if (surroundings.good_until < fight.traffic.horizon) look_around(fight, id, surroundings);
  const Vec pos = fight.state.actors[id].pos;
  Length nearest = kLongestReach;
  for (const auto& [other, contact] : surroundings.bodies) {
    const Vec centre = fight.state.actors[other].pos;
    const Length gap = std::max(magnitude(centre.x - pos.x) - contact.x, magnitude(centre.y - pos.y) - contact.y);
    if (gap < reach && gap.raw >= 0) fight.obstacles.push_back({{centre - contact, centre + contact}, other});
    nearest = std::min(nearest, magnitude(gap));
  }
  if (surroundings.has_solid) {
    gather_solids(fight, id, reach);
    return {-1};
  }
  // Both may use up half of the gap, from the start of this step.
  return std::min(surroundings.good_until, fight.traffic.odometer - fight.traffic.longest_step + nearest / 2);
}

}  // namespace spar
