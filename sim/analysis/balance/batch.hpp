// Playing many fights, on many threads.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "balance/evidence.hpp"
#include "balance/summary.hpp"
#include "io/shard.hpp"
#include "play/scenario.hpp"

namespace spar {

struct Workers {
  std::size_t jobs = 1;
  std::function<void(std::int64_t fights)> on_progress;  // Called from any thread.
};

// From `first` up to, but not including, `last`.
struct FightRange {
  std::int64_t first = 0;
  std::int64_t last = 0;

  [[nodiscard]] std::int64_t count() const { return last - first; }
};

inline FightRange share_of(std::int64_t fights, Shard shard) {
  return {fights * (shard.index - 1) / shard.count, fights * shard.index / shard.count};
}

// One tally for each scenario. With two, each fight number is played in both, and their samples are paired.
struct Batch {
  std::vector<Tally> sides;
  std::array<Pairs, kMetricCount> pairs{};
  PairedYields paired_yields{};
  bool sides_are_equal = false;
  std::vector<Pairs> own_pairs;  // For each of A's own metrics, with B's of that name.
  SPAR_FIELDS(Batch, sides, pairs, paired_yields, sides_are_equal, own_pairs);

  void merge(const Batch& other);

  // B minus A; none if either has no samples.
  [[nodiscard]] std::optional<Estimate> difference(const AnyMetric& any) const;
};

// Whether there are two, and every fight must go the same way in both.
bool are_equal_sides(std::span<const Scenario> sides);

Batch play_batch(std::span<const Scenario> sides, FightRange range, const Workers& workers);

// Stops once the win rate is known to within `error`, and the time to kill to within that share of itself;
// with two sides, their differences. It looks at fixed fight counts, so the result is the same on any threads.
Batch play_until_known(std::span<const Scenario> sides, std::int64_t most_fights, Percent error,
                       const Workers& workers);

}  // namespace spar
