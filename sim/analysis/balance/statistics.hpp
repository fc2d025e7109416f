// 95% intervals from exact integer sums. Only + - * / and square roots are used, which IEEE 754 fixes to the bit.
#pragma once

#include <limits>

#include "balance/distribution.hpp"

namespace spar {

struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;
  bool has_interval = true;  // If not, both ends are the mean.

  static Estimate bare(double mean) { return {mean, mean, mean, false}; }

  [[nodiscard]] double half_width() const { return (high - low) / 2; }
  // To the further end.
  [[nodiscard]] double margin() const { return high - mean > mean - low ? high - mean : mean - low; }
  [[nodiscard]] Estimate divided_by(std::int64_t scale) const {
    const auto divisor = static_cast<double>(scale);
    return {mean / divisor, low / divisor, high / divisor, has_interval};
  }
};

// Whether the interval leaves out zero.
inline bool is_clear(const Estimate& difference) {
  return difference.has_interval && (difference.low > 0 || difference.high < 0);
}

// With a continuity correction, without which it covers as little as 84% of the time near 0 and 1.
Estimate wilson_estimate(std::int64_t successes, std::int64_t trials);
Estimate wilson_estimate_of(double rate, std::int64_t trials);

// Sums over the fights in which both A and B have a sample.
struct Pairs {
  std::int64_t count = 0;
  WideSum a;
  WideSum b;
  WideSum products;
  SPAR_FIELDS(Pairs, count, a, b, products);

  void add(std::int64_t of_a, std::int64_t of_b) {
    ++count;
    a.add(of_a);
    b.add(of_b);
    products.add(Int128{of_a} * of_b);
  }

  void merge(const Pairs& other);
};

// Zero if either has fewer than two samples.
double covariance_of_means(const Moments& a, const Moments& b, const Pairs& pairs);

// What some samples say about a mean.
struct Evidence {
  double mean = 0;
  double variance = 0;  // Of the mean.
  std::int64_t samples = 0;
  // How far from the mean a kind of sample may lie that is too rare to have come up.
  double below = 0;
  double above = 0;
  double ceiling = std::numeric_limits<double>::infinity();
  double stretch = 1;  // Of the upper margin, where the truth can be further above the mean than below it.
  double floor = 0;

  [[nodiscard]] Evidence times(double factor) const {
    return {mean * factor,  variance * factor * factor, samples, below * factor,
            above * factor, ceiling * factor,           stretch, floor};
  }
};

// With no allowance for rare samples. There must be at least one sample.
Evidence evidence_of(const Moments& moments);

// For an error that grows in proportion to this mean: the mean over the low end of its normal interval, up to `most`.
double stretch_of(const Evidence& evidence, double most);

// Student's interval, widened on each side for a kind of sample that is too rare to have come up, so that samples which
// all agree do not claim certainty. One sample has no interval.
Estimate mean_estimate(const Evidence& evidence);

// B's mean minus A's, likewise.
Estimate difference_estimate(const Evidence& a, const Evidence& b, double covariance);

}  // namespace spar
