// Who could not get where they were going when a fight ran out of time.
#pragma once

#include <string>

#include "core/model/state.hpp"

namespace spar {

// Such as "the player is stuck at [230, 84] in `lobby`, behind `clerk`". Empty if nobody who fights is stuck.
std::string who_is_stuck(const Stage& stage, const State& state);

struct StuckFights {
  std::int64_t count = 0;
  std::int64_t first = 0;
  std::string who;  // In the first.
  SPAR_FIELDS(StuckFights, count, first, who);

  void merge(const StuckFights& more);
};

}  // namespace spar
