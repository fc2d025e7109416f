// `spar tune --policy`: the best way to play, for a player of the same skill.
#pragma once

#include "tune/optimum.hpp"

namespace spar {

constexpr std::int64_t kUsualTries = 2000;
// Where many policies are searched for one answer.
constexpr std::int64_t kUsualTriesForEach = 400;

// `tries` is about how many policies it plays.
Optimum search_policy(Judge& judge, std::int64_t tries, Shard shard);

// The change that gives `seat`, which is `player` or `npcs.ID`, the best policy found. It is not confirmed.
Override best_policy_for(Judge& judge, const std::string& seat, std::int64_t tries);

// The win rate, unless the player wins nearly always already.
Gauge gauge_for_policies(const Facilities& facilities, const Setup& setup);

}  // namespace spar
