// Which telegraphed attacks a policy has noticed, and wants to be away from.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

struct Danger {
  bool noticed = false;  // It should not walk in.
  bool inside = false;   // It should walk out, along `escape`.
  Vec escape;
  Length leeway = kLongestReach;  // How far it can walk before either could change.
};

// `watch` is narrowed to all that could change it, but for its own walking.
Danger assess_danger(const Fight& fight, ActorId id, Watch& watch);

}  // namespace spar
