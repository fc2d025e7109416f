#include "balance/evidence.hpp"

#include <algorithm>

namespace spar {
namespace {

// All the damage over all the time, and how much that changes with the mean of each part of a yield.
struct Rate {
  explicit Rate(const Totals& totals) {
    double dealt = 0;
    for (const AbilityTotals& row : totals.abilities)
      dealt += row.is_players ? static_cast<double>(row.damage.value()) : 0;
    const auto millis = static_cast<double>(std::max(totals.millis, totals.fights));
    const auto fights = static_cast<double>(totals.fights);
    const double unit = 1000.0 * kDpsScale / static_cast<double>(totals.scale_of(Metric::hp_left));
    value = dealt * unit / millis;
    slopes = {unit * fights / millis, -value * fights / millis};
  }

  double value;
  std::array<double, 2> slopes{};
};

Evidence evidence_on_overall_dps(const Totals& totals) {
  const Rate rate{totals};
  if (!totals.is_complete()) return {.mean = rate.value};
  const Yields& yields = totals.yields;
  const auto& [dealt, length] = yields.moments;
  const PairedYields with_itself{{{totals.fights, dealt.sum, dealt.sum, dealt.squares},
                                  {totals.fights, dealt.sum, length.sum, yields.products},
                                  {totals.fights, length.sum, dealt.sum, yields.products},
                                  {totals.fights, length.sum, length.sum, length.squares}}};
  // A rare fight may deal nothing for one attack longer than the longest, or deal the most in no time.
  const std::int64_t most_dealt = std::max(yields.largest[Yields::kDealt], totals.prospects.largest_blow);
  const double longest =
      static_cast<double>(yields.largest[Yields::kLength]) + static_cast<double>(totals.prospects.longest_wait);
  return {.mean = rate.value,
          .variance = covariance_of_overall_dps(totals, totals, with_itself),
          .samples = totals.fights,
          .below = -rate.slopes[Yields::kLength] * longest,
          .above = rate.slopes[Yields::kDealt] * static_cast<double>(most_dealt),
          .stretch = stretch_of(evidence_of(length), 10)};
}

// A rare fight's sample may be 0, or as far above the mean as the largest sample is above 0, or as high as the rules
// allow.
Evidence evidence_on_samples(Metric metric, const Prospects& prospects, const Moments& samples, double largest) {
  Evidence evidence = evidence_of(samples);
  const auto most_hp = static_cast<double>(prospects.most_hp);
  evidence.below = evidence.mean;
  evidence.above = std::max(largest, 1.0);
  if (metric == Metric::win_rate || metric == Metric::hp_left) {
    evidence.ceiling = metric == Metric::win_rate ? 1 : std::max(most_hp, largest);
    evidence.above = evidence.ceiling - evidence.mean;
  } else if (metric == Metric::damage_taken && largest <= most_hp) {
    evidence.above = most_hp - evidence.mean;
  } else if (metric == Metric::dps) {
    evidence.above = std::max(largest, static_cast<double>(prospects.burst_dps));
  } else if (is_time(metric)) {
    evidence.above += static_cast<double>(prospects.longest_wait);
    evidence.stretch = stretch_of(evidence, 2);
  }
  return evidence;
}

}  // namespace

std::optional<Evidence> evidence_on(Metric metric, const Totals& totals, const Moments& samples, std::int64_t largest) {
  if (metric != Metric::overall_dps && samples.count <= 0) return std::nullopt;
  Evidence evidence = metric == Metric::overall_dps
                          ? evidence_on_overall_dps(totals)
                          : evidence_on_samples(metric, totals.prospects, samples, static_cast<double>(largest));
  if (!totals.prospects.has_dice && evidence.variance == 0 && metric != Metric::win_rate)
    evidence.below = evidence.above = 0;
  return evidence;
}

double covariance_of_overall_dps(const Totals& a, const Totals& b, const PairedYields& pairs) {
  const Rate of_a{a};
  const Rate of_b{b};
  double covariance = 0;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    const std::size_t in_a = index / 2;
    const std::size_t in_b = index % 2;
    covariance += of_a.slopes[in_a] * of_b.slopes[in_b] *
                  covariance_of_means(a.yields.moments[in_a], b.yields.moments[in_b], pairs[index]);
  }
  return covariance;
}

}  // namespace spar
