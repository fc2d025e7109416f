#include "trial/contrast.hpp"

#include <algorithm>
#include <cmath>

namespace spar {
namespace {

struct Weighed {
  double amount = 0;
  double weight = 0;
};

Weighed weighed(Metric metric, const FightRecord& fight) {
  if (metric == Metric::win_rate) return {fight.outcome == Outcome::win ? 1.0 : 0.0, 1};
  return {static_cast<double>(fight.amount), static_cast<double>(fight.weight)};
}

// By the Cornish-Fisher expansion.
double student_quantile_for(double z, double freedom) {
  const double square = z * z;
  const double first = (square + 1) / 4;
  const double second = ((5 * square + 16) * square + 3) / 96;
  const double third = (((3 * square + 19) * square + 17) * square - 15) / 384;
  return z * (1 + (first + (second + third / freedom) / freedom) / freedom);
}

// Of the fights that lean the same way as the mean, the one that is nearest to it.
std::int64_t example_among(const std::vector<double>& deviations, const Contrast& contrast) {
  std::optional<std::size_t> best;
  for (std::size_t fight = 0; fight < deviations.size(); ++fight) {
    const double lean = (contrast.mean + deviations[fight]) * (contrast.mean < 0 ? -1 : 1);
    if (lean > contrast.size * 1e-9 && (!best || std::abs(deviations[fight]) < std::abs(deviations[*best])))
      best = fight;
  }
  return static_cast<std::int64_t>(best.value_or(0));
}

}  // namespace

Estimate Contrast::estimate(std::int64_t comparisons) const {
  if (is_certain) return {mean, mean, mean};
  if (fights < 2) return Estimate::bare(mean);
  const auto count = static_cast<double>(fights);
  const double z = quantile_for(comparisons);
  const double t = student_quantile_for(z, count - 1);
  const double shift = z * z * reach / count;
  const double margin = std::sqrt(t * t * variance + shift * shift);
  return {mean, mean - margin, mean + margin};
}

std::optional<Contrast> contrast_of(Metric metric, const std::vector<SignedSeries>& versions, bool has_dice) {
  std::size_t fights = versions.front().fights.size();
  for (const SignedSeries& version : versions) fights = std::min(fights, version.fights.size());
  const auto count = static_cast<double>(fights);
  Contrast contrast{.fights = static_cast<std::int64_t>(fights), .is_certain = !has_dice};
  std::vector<double> deviations(fights);
  double fewest_samples = count;
  for (const SignedSeries& version : versions) {
    Weighed sum;
    double samples = 0;
    for (const FightRecord& fight : version.fights.first(fights)) {
      const Weighed one = weighed(metric, fight);
      sum = {sum.amount + one.amount, sum.weight + one.weight};
      samples += one.weight > 0 ? 1 : 0;
    }
    if (sum.weight <= 0) return std::nullopt;
    const double value = sum.amount / sum.weight;
    Range<double> spread{0, 0};
    for (std::size_t fight = 0; fight < fights; ++fight) {
      const Weighed one = weighed(metric, version.fights[fight]);
      const double deviation = (one.amount - value * one.weight) * count / sum.weight;
      deviations[fight] += version.sign * deviation;
      spread = {std::min(spread.low, deviation), std::max(spread.high, deviation)};
    }
    contrast.mean += version.sign * value;
    contrast.size = std::max(contrast.size, std::abs(value));
    contrast.reach = std::max(contrast.reach, spread.high - spread.low);
    fewest_samples = std::min(fewest_samples, samples);
  }
  for (const double deviation : deviations) {
    contrast.variance += deviation * deviation / (count * std::max(count - 1, 1.0));
    contrast.reach = std::max(contrast.reach, std::abs(deviation));
  }
  if (metric == Metric::win_rate) contrast.size = 1;
  // What is left of two equal values is rounding, and must not read as a certain difference.
  if (std::abs(contrast.mean) < contrast.size * 1e-12) contrast.mean = 0;
  if (metric == Metric::win_rate || contrast.reach <= contrast.size * 1e-9)
    contrast.reach = std::max(contrast.reach, (contrast.size > 0 ? contrast.size : 1) * count / fewest_samples);
  contrast.example = example_among(deviations, contrast);
  return contrast;
}

std::optional<Estimate> value_of_series(Metric metric, SeriesView fights, bool has_dice) {
  const std::optional<Contrast> alone = contrast_of(metric, {{1, fights}}, has_dice);
  if (!alone) return std::nullopt;
  if (metric == Metric::win_rate && has_dice) return wilson_estimate_of(alone->mean, alone->fights);
  Estimate value = alone->estimate();
  if (std::ranges::none_of(fights, [](const FightRecord& fight) { return fight.amount < 0; }))
    value.low = std::max(value.low, 0.0);
  return value;
}

// A table, so that no machine's logarithm can change a verdict. Each entry is for twice as many as the one before.
double quantile_for(std::int64_t comparisons) {
  constexpr std::array kQuantiles{1.959964, 2.241403, 2.497705, 2.734369, 2.955167, 3.162818, 3.359354,
                                  3.546338, 3.725004, 3.896343, 4.061167, 4.220149, 4.373857, 4.522771,
                                  4.667305, 4.807816, 4.944616, 5.077980, 5.208148, 5.335337, 5.459738,
                                  5.581525, 5.700853, 5.817863, 5.932683};
  std::size_t doublings = 0;
  while (doublings + 1 < kQuantiles.size() && std::int64_t{1} << doublings < comparisons) ++doublings;
  return kQuantiles[doublings];
}

double share_won(SeriesView fights) {
  return static_cast<double>(std::ranges::count(fights, Outcome::win, &FightRecord::outcome)) /
         static_cast<double>(std::max<std::size_t>(fights.size(), 1));
}

}  // namespace spar
