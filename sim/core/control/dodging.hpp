// Which telegraphed attacks a policy has noticed, and wants to be away from.
#pragma once

#include "core/model/fight.hpp"

namespace spar {

struct Danger {
  bool noticed = false;  // It should not walk in.
  bool inside = false;   // It should walk out, along `escape`.
  Vec escape;
};

// `wakes` is lowered to the instant at which the next telegraph is noticed.
Danger assess_danger(const Fight& fight, ActorId id, Millis& wakes);

}  // namespace spar
