#include "core/motion/pushing.hpp"

#include "core/motion/bodies.hpp"
#include "core/motion/frames.hpp"

namespace spar {
namespace {

using Axis = Length Vec::*;

// Fight::movers has the actors, and then the objects.
class Pusher {
 public:
  explicit Pusher(Fight& fight) : fight_(fight), rules_(fight.stage.rules), actors_(fight.state.actors.count()) {}

  void push_apart() {
    for (std::int32_t index = 0; Mover & mover : fight_.movers)
      mover.velocity = mover.moved = pos_of(index++) - mover.from;
    find_pairs();
    for (const auto& [later, earlier] : fight_.candidates) part(earlier, static_cast<std::int32_t>(later));
  }

 private:
  Mover& mover_at(std::int32_t index) { return fight_.movers[static_cast<std::size_t>(index)]; }
  Vec& pos_of(std::int32_t index) {
    return index < actors_ ? fight_.state.actors[{index}].pos : fight_.state.objects[{index - actors_}].pos;
  }
  [[nodiscard]] Vec size_of(std::int32_t index) const {
    return index < actors_ ? fight_.state.actors[{index}].box : fight_.stage.objects[{index - actors_}].box;
  }
  Box box_of(std::int32_t index) { return Box::around(pos_of(index), size_of(index)); }

  [[nodiscard]] bool is_solid(std::int32_t index) const {
    if (index >= actors_) return fight_.stage.objects[{index - actors_}].kind == ObjectKind::chair;
    return fight_.state.actors[{index}].has_body() && fight_.state.actors[{index}].lunge.kind != LungeKind::leap;
  }

  // With those near enough to be pushed into each other in this frame.
  void find_pairs() {
    muster_crowd(fight_);
    fight_.candidates.clear();
    for (std::int32_t later = 0; later < std::ssize(fight_.movers); ++later) {
      if (!is_solid(later)) continue;
      const Box near = box_of(later).widened_for(point(8, 8));
      const auto consider = [&](ActorId earlier) {
        if (earlier.raw >= later || !near.overlaps(box_of(earlier.raw)) || !is_solid(earlier.raw)) return;
        if (later >= actors_ || is_in_the_way(fight_.state.actors[earlier], fight_.state.actors[{later}]))
          fight_.candidates.emplace_back(later, earlier.raw);
      };
      for_each_near(fight_, near, consider);
      for (std::int32_t chair = actors_; chair < later; ++chair) consider({chair});
    }
    std::ranges::sort(fight_.candidates);
    fight_.candidates.erase(std::ranges::unique(fight_.candidates).begin(), fight_.candidates.end());
  }

  // Of two NPCs who bump, the later in the file stops and the earlier is carried on, each until it next thinks.
  void part(std::int32_t earlier, std::int32_t later) {
    if (!box_of(earlier).overlaps(box_of(later))) return;
    if (!part_along(earlier, later, &Vec::y) && !part_along(earlier, later, &Vec::x)) return;
    if (later < actors_) mover_at(later).velocity = {};
    for (const std::int32_t index : {earlier, later}) {
      if (index < actors_ && steers_at_thinks(fight_.state.actors[{index}]))
        fight_.state.walkers[{index}].drift = {limited(mover_at(index).velocity),
                                               align_up(fight_.now(), kThinkInterval)};
    }
  }

  static Vec limited(Vec step) { return within(step, kLongestReach) ? step : scaled_to(step, kLongestReach); }

  // False if they did not run into each other along this axis.
  bool part_along(std::int32_t first, std::int32_t second, Axis axis) {
    if (mover_at(first).moved.*axis == mover_at(second).moved.*axis) return false;
    if (mover_at(first).moved.*axis < mover_at(second).moved.*axis) std::swap(first, second);
    const Length overlap = box_of(first).high.*axis - box_of(second).low.*axis;
    const Length steps = magnitude(mover_at(first).moved.*axis) + magnitude(mover_at(second).moved.*axis);
    if (overlap > steps + rules_.movement.push_depth) return false;
    // What a solid keeps one of them from giving, the other gives.
    Length left = overlap - shift(second, axis, overlap / 2);
    left -= shift(first, axis, -left);
    shift(second, axis, left);
    const Length shared = (mover_at(first).velocity.*axis + mover_at(second).velocity.*axis) / 2;
    take_on(first, axis, shared);
    take_on(second, axis, shared);
    return true;
  }

  // Returns how far it went.
  Length shift(std::int32_t index, Axis axis, Length by) {
    if (by.raw == 0 || (index < actors_ && fight_.state.actors[{index}].grants.has(Grant::immovable))) return {};
    Vec step;
    step.*axis = by;
    const Vec from = pos_of(index);
    pos_of(index) = slide_along_solids(fight_, from, step, size_of(index)).to;
    return magnitude(pos_of(index).*axis - from.*axis);
  }

  void take_on(std::int32_t index, Axis axis, Length shared) {
    Length& own = mover_at(index).velocity.*axis;
    if (index < actors_) {
      own = fight_.state.actors[{index}].grants.has(Grant::immovable) ? own : shared;
      return;
    }
    const Length most = body_stride(fight_, rules_.chairs.top_speed);
    own = std::clamp(shared + (shared - own) * rules_.chairs.bounce.raw / kWhole.raw, -most, most);
    fight_.state.objects[{index - actors_}].velocity.*axis = own * rules_.movement.frame_rate;
  }

  Fight& fight_;
  const Rules& rules_;
  std::int32_t actors_;
};

}  // namespace

void note_starting_places(Fight& fight) {
  fight.movers.clear();
  for (const Actor& actor : fight.state.actors) fight.movers.push_back({actor.pos});
  if (!fight.stage.rules.movement.chairs_are_bodies) return;
  for (const Object& object : fight.state.objects) fight.movers.push_back({object.pos});
}

void push_apart(Fight& fight) {
  const auto has_moved = [&](ActorId id) {
    return fight.state.actors[id].pos != fight.movers[static_cast<std::size_t>(id.raw)].from;
  };
  if (fight.movers.size() > fight.state.actors.size() || fight.state.actors.ids().any(has_moved))
    Pusher{fight}.push_apart();
}

}  // namespace spar
