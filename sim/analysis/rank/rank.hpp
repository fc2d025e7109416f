// `spar rank`: which passive, kit, ally or number matters most.
#pragma once

#include "rank/ranking.hpp"

namespace spar {

struct RankQuestion {
  Setup setup;
  RankKind kind = RankKind::passives;
  std::vector<std::string> names;
  std::string holder = "player";  // `player`, an NPC's id, or `ally` for a new one.
  std::optional<std::string> metric;
  bool wants_pairs = false;
  std::vector<std::int32_t> stacks;
  std::int64_t build = 0;
  std::int64_t policy_tries = 0;  // If not 0, each is played by the best policy found.
  std::int64_t top = 5;
  Effort effort;
};

// Throws InputError.
Ranking rank(const RankQuestion& question, const Facilities& facilities);

}  // namespace spar
