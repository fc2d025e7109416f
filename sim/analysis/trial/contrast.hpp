// Comparing versions of a scenario fight by fight, on the same dice.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "balance/statistics.hpp"
#include "core/model/state.hpp"
#include "play/metrics.hpp"

namespace spar {

// A metric's value is all the amounts over all the weights. That holds for a mean, for a mean of some fights only, and
// for `overall_dps`. The win rate needs only the outcomes, so its fights carry `overall_dps`.
struct FightRecord {
  Outcome outcome = Outcome::undecided;
  std::int64_t amount = 0;
  std::int32_t weight = 0;
  std::int64_t hp = 0;      // The player's, in thousandths.
  std::int64_t hits = 0;    // That it took to win, or to lose.
  std::uint32_t story = 0;  // Equal only for fights that went the same way.
  SPAR_FIELDS(FightRecord, outcome, amount, weight, hp, hits, story);
};

// From fight 0 on.
using Series = std::vector<FightRecord>;
using SeriesView = std::span<const FightRecord>;

struct SignedSeries {
  double sign = 1;
  SeriesView fights;
};

// A sum of some versions' values, each with its sign: one value, a difference, or a synergy.
struct Contrast {
  double mean = 0;
  double variance = 0;  // Of the mean.
  double reach = 0;     // How far from the mean a fight may lie that is too rare to have come up.
  double size = 0;      // Of the largest of the values. For the win rate it is 1.
  std::int64_t fights = 0;
  std::int64_t example = 0;  // A fight that shows it.
  bool is_certain = false;

  // The intervals of that many `comparisons` all hold together, 95 times in 100.
  [[nodiscard]] Estimate estimate(std::int64_t comparisons = 1) const;
};

// Over as many fights as the shortest has. None if any has no samples.
std::optional<Contrast> contrast_of(Metric metric, const std::vector<SignedSeries>& versions, bool has_dice);

std::optional<Estimate> value_of_series(Metric metric, SeriesView fights, bool has_dice);

// The normal quantile that leaves 5% to that many comparisons together, by Bonferroni's correction.
double quantile_for(std::int64_t comparisons);

double share_won(SeriesView fights);

}  // namespace spar
