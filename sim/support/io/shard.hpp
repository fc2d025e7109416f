#pragma once

#include <cstdint>
#include <string_view>

namespace spar {

constexpr std::int64_t kMostShards = 100'000;

// Part `index` of `count`, from 1.
struct Shard {
  std::int64_t index = 1;
  std::int64_t count = 1;
};

// `I/N`, or `auto` to ask Open MPI, Slurm or a Kubernetes indexed job. Throws BadValue.
Shard parse_shard(std::string_view text);

}  // namespace spar
