#include "core/control/roaming.hpp"

#include "core/control/grid_walking.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

void pick_next_waypoint(Fight& fight, ActorId id) {
  const Patrol& patrol = fight.archetype_of(id).patrol;
  PatrolProgress& round = fight.state.actors[id].patrol;
  const auto count = static_cast<std::int32_t>(patrol.waypoints.size());
  const Roll roll = fight.state.dice.roll(id, Purpose::patrol, static_cast<std::uint32_t>(round.legs++));
  const std::int32_t onwards = patrol.order == PatrolOrder::random && count > 1 ? roll.between(1, count - 1) : 1;
  round = {.waypoint = (round.waypoint + onwards) % count, .legs = round.legs};
}

void walk_patrol_on_grid(Fight& fight, ActorId id) {
  Actor& npc = fight.state.actors[id];
  const Patrol& patrol = fight.archetype_of(id).patrol;
  const auto next = [&] { return patrol.waypoints[static_cast<std::size_t>(npc.patrol.waypoint)]; };
  Leg leg = walk_leg_on_grid(fight, id, next().pos, patrol.speed);
  if (leg == Leg::dropped) {
    pick_next_waypoint(fight, id);
    leg = walk_leg_on_grid(fight, id, next().pos, patrol.speed);
  }
  if (leg != Leg::finished) return;
  stop(npc);
  npc.patrol.dwells_until = fight.now() + next().dwell;
}

Millis walk_patrol(Fight& fight, ActorId id) {
  Actor& npc = fight.state.actors[id];
  const Patrol& patrol = fight.archetype_of(id).patrol;
  if (fight.now() >= npc.patrol.dwells_until) pick_next_waypoint(fight, id);
  if (npc.patrol.dwells_until != kNever) {
    stop(npc);
    return npc.patrol.dwells_until;
  }
  if (fight.stage.rules.movement.has_grid()) {
    walk_patrol_on_grid(fight, id);
    return fight.now() + 1_ms;
  }
  const Waypoint& next = patrol.waypoints[static_cast<std::size_t>(npc.patrol.waypoint)];
  if (is_walking_to(npc, next.pos)) return kNever;
  // One that has stopped beside its waypoint found someone standing on it. One that cannot be reached is passed over.
  const bool has_arrived = npc.motion.gait == Gait::still && npc.patrol.has_set_off &&
                           within(next.pos - npc.pos, fight.stage.rules.behaviour.home_radius);
  if (npc.pos == next.pos || has_arrived || !walk_to(fight, id, next.pos, patrol.speed)) {
    stop(npc);
    npc.patrol.dwells_until = fight.now() + next.dwell;
    if (next.dwell == 0_ms) pick_next_waypoint(fight, id);
  } else {
    npc.patrol.has_set_off = true;
  }
  return fight.now() + 1_ms;
}

}  // namespace

ActorId leader_of(const Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  const ActorId leader = actor.owner ? actor.owner : fight.stage.archetype_of(actor).follows;
  return leader && fight.state.actors[leader].stands() ? leader : ActorId{};
}

SPAR_COLD Millis roam(Fight& fight, ActorId id) {
  Actor& npc = fight.state.actors[id];
  const Archetype& spec = fight.archetype_of(id);
  const BehaviourRules& rules = fight.stage.rules.behaviour;
  if (const ActorId leader = leader_of(fight, id)) {
    if (!within(fight.state.actors[leader].pos - npc.pos, rules.follow_distance)) {
      chase(fight, id, leader, rules.follow_distance);
      return fight.now() + 1_ms;
    }
    stop(npc);
    return kNever;
  }
  const Vec to_player = fight.state.actors[kPlayer].pos - npc.pos;
  const bool is_crowded = spec.keeps_space && within(to_player, rules.personal_space - Length{1});
  if (is_crowded || within(to_player, rules.notice)) {
    is_crowded ? head_along(fight, id, to_player == Vec{} ? point(1, 0) : -to_player, rules.back_away_speed)
               : stop(npc);
    npc.facing = facing_along(to_player, npc.facing);
    npc.patrol.has_set_off = false;
  } else if (!spec.patrol.waypoints.empty()) {
    return walk_patrol(fight, id);
  } else if (fight.stage.rules.movement.has_grid()) {
    if (walk_home_on_grid(fight, id, std::min(rules.stroll_speed, npc.walk_speed))) return fight.now() + 1_ms;
  } else if (within(npc.home - npc.pos, rules.home_radius)) {
    stop(npc);
  } else if (!is_walking_to(npc, npc.home)) {
    walk_to(fight, id, npc.home, std::min(rules.stroll_speed, npc.walk_speed));
  }
  return kNever;
}

}  // namespace spar
