// What a policy's list of priorities says to do.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

// It holds for as long as nothing changes but the time, and nobody walks into or out of range.
struct Plan {
  const Priority* attack = nullptr;  // The entry in range that can go first,
  ActorId attacked;                  // on whom,
  Millis attack_at = kNever;         // and when.
  ActorId wanted;                    // Likewise if distance were no object.
  Length wanted_range{-1};
  bool has_conditions = false;
  Watch watch{kNever, kSceneChange};
};

// `target` is for the entries that have none of their own.
Plan make_plan(Fight& fight, ActorId id, ActorId target, Millis earliest);

// What make_plan made of one entry.
struct Weighing {
  ActorId aimed_at;  // None if the entry does not apply.
  Millis ready;
};

// The same, with a note on each entry until it stopped looking. The fight must take no shortcuts.
Plan make_plan(Fight& fight, ActorId id, ActorId target, Millis earliest, std::vector<Weighing>& notes);

// How a priority's `when` sees the fight.
Cause cause_of_priority(const Fight& fight, ActorId id, ActorId target);

// Whom a policy's or a priority's selector takes. A random pick stands until the next use.
ActorId pick_target(Fight& fight, ActorId id, const Selector& selector, Watch& watch);

}  // namespace spar
