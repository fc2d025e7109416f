// Spending fights where they can still change the answer.
#pragma once

#include "rank/ranking.hpp"

namespace spar {

// Has those versions of the ranking played that far.
using PlayVersions = std::function<void(const std::vector<std::size_t>& versions, std::int64_t fights)>;

// Returns how many fights each entry is judged on. With no `play`, it retraces the race from the fights that are there.
//
// A shard cannot see who leads, so it plays its own entries as if each did. That covers all that the race on one
// machine would ask for, and so merged parts retrace that race exactly.
std::vector<std::int64_t> run_race(const Ranking& ranking, const PlayVersions& play = {});

// The four versions of a pair: as written, each alone, and both.
struct PairTrials {
  Trial& neither;
  Trial& first;
  Trial& second;
  Trial& both;
};

// It depends on no other pair, only on how many there are.
void test_pair(const Ranking& ranking, const PairTrials& trials, std::int64_t pairs, RankedPair& pair);

}  // namespace spar
