// `spar rank --build`: the best few together.
#pragma once

#include "rank/candidates.hpp"

namespace spar {

// Each candidate is its first way, and is taken at most once.
Optimum search_builds(Judge& judge, const std::vector<Candidate>& candidates, std::size_t size, Shard shard);

}  // namespace spar
