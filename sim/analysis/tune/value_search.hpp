// `spar tune --maximize`: the best point of a grid that may be too large to try whole.
#pragma once

#include "tune/optimum.hpp"

namespace spar {

Optimum search_values(Judge& judge, const std::vector<Axis>& axes, Shard shard);

// Equal for the same paths and values.
std::uint64_t hash_of_axes(const std::vector<Axis>& axes);

}  // namespace spar
