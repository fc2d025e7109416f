#include "core/motion/detours.hpp"

#include "core/base/hash.hpp"
#include "core/motion/obstacles.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

Vec goal_of(const Fight& fight, const Actor& actor) {
  return actor.motion.is_routed ? actor.motion.goal : fight.state.actors[actor.motion.quarry].pos;
}

bool is_on_its_way(const Actor& actor) { return actor.motion.is_routed || actor.motion.gait == Gait::chasing; }

bool lets_past(const Fight& fight, const Actor& body, const Actor& mover) {
  const bool is_foe = body.team != mover.team && body.fights() && mover.fights();
  return is_on_its_way(body) && !is_foe && !is_held_in_place(fight, body);
}

Length length_along(Vec from, std::span<const Vec> stops) {
  Length length;
  for (const Vec stop : stops) length += length_of(stop - std::exchange(from, stop));
  return std::min(length, kFloorEdge);
}

class DetourSearch {
 public:
  DetourSearch(Fight& fight, ActorId id)
      : fight_(fight), self_(fight.state.actors[id]), goal_(goal_of(fight, self_)), doors_(doors_as_met_by(fight, id)) {
    for (const ActorId other : fight.state.actors.ids()) {
      const Actor& body = fight.state.actors[other];
      const Box box = Box::around(body.pos, body.box);
      if (other != id && other != self_.motion.quarry && is_in_the_way(body, self_) && !lets_past(fight, body, self_) &&
          !box.widened_for(self_.box).encloses(self_.pos))
        standing_.push_back({box, other});
    }
  }

  // Of those who stand on this way, the nearest.
  [[nodiscard]] ActorId first_on(std::span<const Vec> stops) const {
    for (Vec from = self_.pos; const Vec stop : stops) {
      const Obstacle* first = nullptr;
      for (const Obstacle& each : standing_) {
        if (line_crosses(from, stop, each.box.widened_for(self_.box)) &&
            (first == nullptr || farness(each.box.centre() - from) < farness(first->box.centre() - from)))
          first = &each;
      }
      if (first != nullptr) return first->body;
      from = stop;
    }
    return {};
  }

  [[nodiscard]] std::uint64_t fingerprint() const {
    Hasher hasher;
    hasher.add(goal_);
    hasher.add(doors_.doors);
    for (const Obstacle& each : standing_) hasher.add(each.box);
    return hasher.digest();
  }

  // To the goal, or to the nearest spot that will do instead. The next stop is last.
  [[nodiscard]] std::vector<Vec> way_round() const {
    FloorPlan plan{.doors = fight_.stage.plan.doors, .solids = fight_.stage.plan.solids};
    for (const Obstacle& each : standing_) plan.solids.push_back(each.box);
    Navigator navigator{plan};
    // Searching backwards lets every spot share the distances to the walker.
    for (const Vec spot : ends_in({plan, doors_.doors, self_.box})) {
      std::vector<Vec> stops = navigator.route(doors_, self_.box, spot, self_.pos);
      if (stops.empty()) continue;
      stops.pop_back();
      stops.insert(stops.begin(), spot);
      return stops;
    }
    return {};
  }

 private:
  [[nodiscard]] std::vector<Vec> ends_in(const Terrain& terrain) const {
    const Motion& motion = self_.motion;
    if (motion.gait != Gait::chasing)
      return terrain.blocks(goal_) ? terrain.free_spots_within(goal_, fight_.stage.rules.behaviour.home_radius)
                                   : std::vector{goal_};
    std::vector<Vec> ends = terrain.free_spots_within(fight_.state.actors[motion.quarry].pos, motion.reach);
    if (!terrain.blocks(goal_)) ends.insert(ends.begin(), goal_);
    return ends;
  }

  const Fight& fight_;
  const Actor& self_;
  Vec goal_;
  const Doorways& doors_;
  std::vector<Obstacle> standing_;
};

void give_up(Fight& fight, ActorId id, ActorId blocker, std::uint64_t fingerprint) {
  const Actor& actor = fight.state.actors[id];
  Holdup& holdup = fight.state.walkers[id].holdup;
  holdup.barred_at = fight.now();
  holdup.barred_by = blocker;
  holdup.barred_among = fingerprint;
  const ActorId foe = actor.motion.quarry;
  if (actor.controller != Controller::policy || !foe) return;
  std::erase(holdup.shunned, foe);
  holdup.shunned.push_back(foe);
  fight.wake(id);
}

void look_for_detour(Fight& fight, ActorId id, std::vector<Vec> usual) {
  Walker& walker = fight.state.walkers[id];
  const DetourSearch search{fight, id};
  const ActorId blocker = search.first_on(usual);
  std::vector<Vec> stops;
  if (blocker && search.fingerprint() != walker.holdup.barred_among) stops = search.way_round();
  const bool barges = blocker && stops.empty();
  if (barges && !fight.stage.rules.movement.pushing) {
    give_up(fight, id, blocker, search.fingerprint());
    return;
  }
  if (stops.empty()) stops.assign(usual.rbegin(), usual.rend());
  walker.detour = {std::move(stops), goal_of(fight, fight.state.actors[id]), fight.now(), barges};
  walker.holdup.since = walker.holdup.barred_at = kLongAgo;
}

bool is_on_detour(const Fight& fight, ActorId id) {
  if (!fight.state.walkers.holds(id)) return false;
  const Detour& detour = fight.state.walkers[id].detour;
  return !detour.stops.empty() && fight.now() - detour.stepped_at <= kThinkInterval &&
         is_on_its_way(fight.state.actors[id]);
}

// Two whose detours go the same way go in single file, so that they do not arrive one on top of the other.
bool waits_its_turn(Fight& fight, ActorId id, Vec step) {
  const Actor& actor = fight.state.actors[id];
  const Box next = Box::around(actor.pos + step, actor.box);
  const Vec heading = scaled_to(step, pixels(1));
  bool waits = false;
  for_each_near(fight, next, [&](ActorId other) {
    const Actor& body = fight.state.actors[other];
    if (other.raw >= id.raw || !is_on_detour(fight, other) || !next.overlaps(Box::around(body.pos, body.box)) ||
        !is_in_the_way(body, actor) || !lets_past(fight, body, actor))
      return;
    const Vec theirs = scaled_to(fight.state.walkers[other].detour.stops.back() - body.pos, pixels(1));
    waits = waits || heading.x.raw * theirs.x.raw + heading.y.raw * theirs.y.raw > 0;
  });
  return waits;
}

void leave_detour(Fight& fight, ActorId id) {
  Motion& motion = fight.state.actors[id].motion;
  fight.state.walkers[id].detour = {};
  if (motion.is_routed) motion.via = next_stop(fight, id, motion.goal).value_or(motion.goal);
}

}  // namespace

SPAR_COLD void note_holdup(Fight& fight, ActorId id) {
  const Actor& actor = fight.state.actors[id];
  if (!fight.state.walkers.holds(id)) fight.state.walkers.resize(fight.state.actors.size());
  Holdup& holdup = fight.state.walkers[id].holdup;
  const Millis waited = fight.now() - holdup.since;
  if (waited < kPatience) return;
  std::vector<Vec> usual = route_to(fight, id, goal_of(fight, actor));
  const Length left = length_along(actor.pos, usual);
  // A quarter of its pace will do, and so will about the width of a body.
  const Length progress = std::min(at_pace(actor, {actor.walk_speed.raw / 4}), pixels(16));
  const bool is_stuck = waited < kPatience * 2 && left > holdup.left - progress && !usual.empty();
  holdup.since = fight.now();
  // Going to and fro is no progress, so the best so far is what counts.
  holdup.left = is_stuck ? std::min(left, holdup.left) : left;
  if (is_stuck) look_for_detour(fight, id, std::move(usual));
}

SPAR_COLD bool step_along_detour(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  Detour& detour = fight.state.walkers[id].detour;
  const Length leeway = std::clamp(length_of(detour.goal - actor.pos) / 2, pixels(32), kLongestReach);
  if (!is_on_detour(fight, id) || !within(goal_of(fight, actor) - detour.goal, leeway)) {
    leave_detour(fight, id);
    return false;
  }
  detour.stepped_at = fight.now();
  const Vec way = detour.stops.back() - actor.pos;
  const Length stride = at_pace(actor, actor.motion.stride);
  const Vec step = within(way, stride) ? way : scaled_to(way, stride);
  if (waits_its_turn(fight, id, step)) return true;

  gather_obstacles(fight, id, step);
  std::erase_if(fight.obstacles, [&](const Obstacle& each) {
    return each.body && (detour.barges || lets_past(fight, fight.state.actors[each.body], actor));
  });
  const Vec expected = actor.pos + step;
  actor.pos = clamped_to_floor(slide_past(fight.obstacles, actor.pos, step).to);
  turn_along(actor, step);
  if (actor.pos == detour.stops.back()) detour.stops.pop_back();
  if (detour.stops.empty() && actor.motion.gait == Gait::to_point && within(actor.motion.goal - detour.goal, {})) {
    arrive(fight, id);
    detour = {};
  } else if (detour.stops.empty() || !within(expected - actor.pos, length_of(step) / 2)) {
    leave_detour(fight, id);
  } else if (actor.motion.is_routed) {
    actor.motion.via = detour.stops.back();
  }
  return true;
}

ActorId barred_by(const State& state, ActorId id) {
  if (!state.walkers.holds(id) || !is_on_its_way(state.actors[id])) return {};
  const Holdup& holdup = state.walkers[id].holdup;
  return state.time - holdup.barred_at <= kPatience * 3 ? holdup.barred_by : ActorId{};
}

}  // namespace spar
