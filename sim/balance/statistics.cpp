#include "balance/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace spar {
namespace {

constexpr double kNormalQuantile = 1.959963984540054;

// Beyond the table, the Cornish-Fisher expansion is within 0.1%.
double student_quantile(std::int64_t samples) {
  constexpr std::array kByFreedom{0.0, 12.706205, 4.302653, 3.182446, 2.776445};
  if (samples <= std::ssize(kByFreedom))
    return kByFreedom[static_cast<std::size_t>(std::max<std::int64_t>(samples - 1, 0))];
  const auto freedom = static_cast<double>(samples - 1);
  return kNormalQuantile + (2.372271 + (2.822499 + 2.555850 / freedom) / freedom) / freedom;
}

// A mean as a whole part and a fraction, so that sums can be centred on it without rounding.
struct SplitMean {
  explicit SplitMean(const Moments& moments)
      : whole(moments.sum.value() / moments.count),
        fraction(static_cast<double>(moments.sum.value() % moments.count) / static_cast<double>(moments.count)) {}

  [[nodiscard]] double value() const { return static_cast<double>(whole) + fraction; }

  Int128 whole;
  double fraction;
};

// Only the sums of a forged file can wrap it.
Int128 less_product(Int128 from, Int128 first, Int128 second) {
  Int128 result = 0;
  __builtin_mul_overflow(first, second, &result);
  __builtin_sub_overflow(from, result, &result);
  return result;
}

// The sum over the pairs of (a - mean a)(b - mean b).
double centred_products(const Pairs& pairs, const SplitMean& a, const SplitMean& b) {
  const Int128 excess_a = less_product(pairs.a.value(), a.whole, pairs.count);
  const Int128 excess_b = less_product(pairs.b.value(), b.whole, pairs.count);
  const Int128 products =
      less_product(less_product(pairs.products.value(), a.whole, pairs.b.value()), b.whole, excess_a);
  return static_cast<double>(products) - a.fraction * static_cast<double>(excess_b) -
         b.fraction * static_cast<double>(excess_a) + a.fraction * b.fraction * static_cast<double>(pairs.count);
}

double covariance_of_means(const Moments& a, const Moments& b, const Pairs& pairs) {
  const auto weight = [](const Moments& side) {
    return std::sqrt(static_cast<double>(side.count) * static_cast<double>(side.count - 1));
  };
  if (a.count < 2 || b.count < 2) return 0;
  return centred_products(pairs, SplitMean{a}, SplitMean{b}) / (weight(a) * weight(b));
}

double variance_of_mean(const Moments& moments) {
  return covariance_of_means(moments, moments, {moments.count, moments.sum, moments.sum, moments.squares});
}

Estimate around(double mean, double variance, std::int64_t samples) {
  const double half_width = student_quantile(samples) * std::sqrt(std::max(variance, 0.0));
  return {mean, mean - half_width, mean + half_width};
}

}  // namespace

Estimate wilson_estimate(std::int64_t successes, std::int64_t trials) {
  return wilson_estimate_of(static_cast<double>(successes) / static_cast<double>(trials), trials);
}

Estimate wilson_estimate_of(double rate, std::int64_t trials) {
  const auto count = static_cast<double>(trials);
  const double pull = kNormalQuantile * kNormalQuantile / count;
  const double centre = (rate + pull / 2) / (1 + pull);
  const double half_width = kNormalQuantile * std::sqrt((rate * (1 - rate) + pull / 4) / count) / (1 + pull);
  return {rate, rate == 0 ? 0 : centre - half_width, rate == 1 ? 1 : centre + half_width};
}

Estimate mean_estimate(const Moments& moments) {
  return around(SplitMean{moments}.value(), variance_of_mean(moments), moments.count);
}

void Pairs::merge(const Pairs& other) {
  count += other.count;
  a.add(other.a.value());
  b.add(other.b.value());
  products.add(other.products.value());
}

Estimate difference_estimate(const Moments& a, const Moments& b, const Pairs& pairs) {
  const double variance = variance_of_mean(a) + variance_of_mean(b) - 2 * covariance_of_means(a, b, pairs);
  return around(SplitMean{b}.value() - SplitMean{a}.value(), variance, std::min(a.count, b.count));
}

}  // namespace spar
