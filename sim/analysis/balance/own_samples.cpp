#include "balance/own_samples.hpp"

#include <algorithm>
#include <cmath>

namespace spar {
namespace {

Sample sample_at_rank(const Distribution& samples, std::int64_t rank) {
  if (rank == 1) return samples.min;
  return rank == samples.moments.count ? samples.max : samples.at_rank(rank);
}

}  // namespace

void OwnTotals::merge(const OwnTotals& other) {
  if (other.moments.count == 0) return;
  least = moments.count == 0 ? other.least : std::min(least, other.least);
  most = moments.count == 0 ? other.most : std::max(most, other.most);
  moments.merge(other.moments);
}

// A rare fight's sample may be 0, or as far from the mean as the largest is from 0. It has the sign of the others.
std::optional<Evidence> OwnTotals::evidence(bool has_dice) const {
  if (moments.count <= 0) return std::nullopt;
  Evidence evidence = evidence_of(moments);
  if (least < 0) evidence.floor = -evidence.ceiling;
  if (!has_dice && least == most) return evidence;
  const double largest = std::max(std::abs(static_cast<double>(least)), std::abs(static_cast<double>(most)));
  evidence.above = largest > 0 ? largest : kOwnScale;
  evidence.below = least < 0 ? largest : evidence.mean;
  return evidence;
}

void OwnSamples::add(Sample sample) {
  (sample.value < 0 ? below_zero : from_zero).add({std::abs(sample.value), sample.fight});
}

void OwnSamples::merge(const OwnSamples& other) {
  from_zero.merge(other.from_zero);
  below_zero.merge(other.below_zero);
}

OwnTotals OwnSamples::totals() const {
  OwnTotals totals{name, from_zero.moments};
  Moments& all = totals.moments;
  WideSum owed;
  owed.add(~below_zero.moments.sum.value());  // Negated in two steps, neither of which can overflow.
  owed.add(1);
  all.merge({below_zero.moments.count, owed, below_zero.moments.squares});
  if (all.count == 0) return totals;
  totals.least = at_rank(1).value;
  totals.most = at_rank(all.count).value;
  return totals;
}

Sample OwnSamples::at_rank(std::int64_t rank) const {
  const std::int64_t negatives = below_zero.moments.count;
  if (rank > negatives) return sample_at_rank(from_zero, rank - negatives);
  const Sample sample = sample_at_rank(below_zero, negatives - rank + 1);
  return {-sample.value, sample.fight};
}

}  // namespace spar
