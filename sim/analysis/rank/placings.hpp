// What a whole ranking's fights say, as every format shows it.
#pragma once

#include "rank/ranking.hpp"

namespace spar {

// One version against the fight as written.
struct Gain {
  std::optional<Estimate> value;
  std::optional<Estimate> difference;
  std::int64_t fights = 0;
  std::string replay;
};

struct RankedRow {
  const RankEntry* entry = nullptr;
  Gain gain;                    // Of the entry's one version less its other.
  bool is_significant = false;  // Allowing for how many rows there are.
  bool does_nothing = false;    // In any of its fights.
  std::vector<std::string> always_beats;
  std::int64_t always_in = kMostTrialFights;         // The fewest fights that it has in common with one of those.
  std::vector<std::pair<std::int32_t, Gain>> curve;  // By stacks.
  Gain down;                                         // These three are a number's.
  Gain up;
  std::string breakpoint;
};

struct Placings {
  explicit Placings(const Ranking& whole);

  [[nodiscard]] std::string names_of(const RankedPair& pair) const;
  // Whether its synergy makes the player stronger.
  [[nodiscard]] bool is_broken(const RankedPair& pair) const;

  const Ranking& ranking;
  AnyMetric metric;
  Gain baseline;
  std::vector<RankedRow> rows;           // The best first.
  std::vector<const RankedPair*> pairs;  // The broken first, and then the rest by synergy.
  std::int64_t played = 0;               // By the ranking and its curves,
  std::int64_t evenly = 0;               // and if every version had as many fights as the one with the most.
  std::int64_t played_for_pairs = 0;
  WarningList warnings;
};

}  // namespace spar
