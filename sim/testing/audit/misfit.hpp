#pragma once

#include "audit/following.hpp"

namespace spar {

// How badly the model explains a log, where 1,000 is one event that only one side has. It is a whole number, so that
// every machine fits the same values.
std::int64_t misfit(const Followed& followed, const Log& log, Millis within);

}  // namespace spar
