#include "core/control/standoff.hpp"

#include "core/combat/targets.hpp"

namespace spar {
namespace {

class StandoffWatcher {
 public:
  StandoffWatcher(Fight& fight, ActorId id, const Standoff& standoff, Watch& watch)
      : fight_(fight),
        id_(id),
        self_(fight.state.actors[id]),
        target_(fight.state.actors[standoff.target]),
        standoff_(standoff),
        watch_(watch),
        distance_(length_at(farness(target_.pos - self_.pos))),
        both_steps_(longest_step(self_) + longest_step(target_)) {}

  // True if it is within every range.
  bool watch_target() {
    Length leeway = kLongestReach;
    bool is_in_all = true;
    for (const SlotId slot : self_.slots) {
      const Length range = fight_.state.slots[slot].range;
      is_in_all = is_in_all && distance_ + kRoundingOfLengths < range;
      // The end of its own chase wakes it anyway.
      if (self_.motion.quarry != standoff_.target || self_.motion.reach != range)
        leeway = std::min(leeway, magnitude(distance_ - range));
    }
    if (standoff_.spacing.raw > 0) leeway = std::min(leeway, magnitude(distance_ - standoff_.spacing));
    if (self_.motion.gait == Gait::still) leeway = std::min(leeway, leeway_of_facing(target_.pos - self_.pos));
    watch_gap(watch_, fight_.now(), leeway, both_steps_);
    return is_in_all;
  }

  bool watch_rivals(bool minds_only_the_direction) {
    Length least_gap = kLongestReach;
    std::int64_t too_far = INT64_MAX;
    Length longest;
    bool keeps_target = true;
    for (const ActorId other : prey_of(fight_, id_)) {
      const Actor& foe = fight_.state.actors[other];
      if (&foe == &target_ || (both_steps_.raw == 0 && !is_moving(foe))) continue;
      longest = std::max(longest, longest_step(foe));
      const Vec offset = foe.pos - self_.pos;
      if (farness(offset) >= too_far || foe.grants.has(Grant::taunting) != target_.grants.has(Grant::taunting))
        continue;
      Length gap = length_at(farness(offset)) - distance_;
      if (minds_only_the_direction && facing_along(offset, self_.facing) == self_.facing &&
          leeway_of_facing(offset) > gap) {
        gap = leeway_of_facing(offset);
        keeps_target = false;
      }
      least_gap = std::min(least_gap, gap);
      too_far = farness({distance_ + least_gap + kRoundingOfLengths, {}});
    }
    if (too_far != INT64_MAX) watch_gap(watch_, fight_.now(), least_gap, both_steps_ + longest_step(self_) + longest);
    return keeps_target;
  }

 private:
  Fight& fight_;
  ActorId id_;
  const Actor& self_;
  const Actor& target_;
  const Standoff& standoff_;
  Watch& watch_;
  Length distance_;
  Length both_steps_;
};

SPAR_PHASE bool watch_steps(Fight& fight, ActorId id, const Standoff& standoff, Watch& watch) {
  StandoffWatcher watcher{fight, id, standoff, watch};
  const bool is_in_every_range = watcher.watch_target();
  if ((watch.changes & kPlaceChange) != 0 || prey_of(fight, id).size() < 2) return true;
  return watcher.watch_rivals(is_in_every_range && !is_moving(fight.state.actors[id]) && !standoff.has_conditions &&
                              standoff.spacing.raw <= 0);
}

}  // namespace

bool watch_standoff(Fight& fight, ActorId id, const Standoff& standoff, Watch& watch) {
  watch.changes |= pace_of_foes_of(fight.state.actors[id].team);
  return fight.agenda.step == kNever || (watch.changes & kPlaceChange) != 0 || watch_steps(fight, id, standoff, watch);
}

}  // namespace spar
