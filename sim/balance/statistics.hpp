// 95% intervals from exact integer sums. Only + - * / and square roots are used, which IEEE 754 fixes to the bit.
#pragma once

#include "balance/distribution.hpp"

namespace spar {

struct Estimate {
  double mean = 0;
  double low = 0;
  double high = 0;

  [[nodiscard]] double half_width() const { return (high - low) / 2; }
  [[nodiscard]] Estimate divided_by(std::int64_t scale) const {
    const auto divisor = static_cast<double>(scale);
    return {mean / divisor, low / divisor, high / divisor};
  }
};

Estimate wilson_estimate(std::int64_t successes, std::int64_t trials);
Estimate wilson_estimate_of(double rate, std::int64_t trials);

// By Student's t. One sample has an interval of no width.
Estimate mean_estimate(const Moments& moments);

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

// B's mean minus A's. The pairs' covariance narrows the interval, also where some fights have only one sample.
Estimate difference_estimate(const Moments& a, const Moments& b, const Pairs& pairs);

}  // namespace spar
