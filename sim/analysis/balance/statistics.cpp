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

// How far the mean would move if a sample `distance` from it were as common as it can be and still go unseen.
double rare_shift(double distance, std::int64_t samples) {
  return kNormalQuantile * kNormalQuantile * std::max(distance, 0.0) / static_cast<double>(samples);
}

// The larger of the two doubts decides: with many samples it is Student's, and with no variance it is the shift.
double margin_of(double variance, std::int64_t samples, double shift) {
  const double quantile = student_quantile(samples);
  return std::sqrt(quantile * quantile * std::max(variance, 0.0) + shift * shift);
}

// `sign` is -1 for the lower end, and 1 for the upper.
double wilson_end(double rate, double count, double sign) {
  const double pull = kNormalQuantile * kNormalQuantile / count;
  return (rate + pull / 2 + sign * kNormalQuantile * std::sqrt((rate * (1 - rate) + pull / 4) / count)) / (1 + pull);
}

}  // namespace

Estimate wilson_estimate(std::int64_t successes, std::int64_t trials) {
  return wilson_estimate_of(static_cast<double>(successes) / static_cast<double>(trials), trials);
}

Estimate wilson_estimate_of(double rate, std::int64_t trials) {
  const auto count = static_cast<double>(trials);
  const double less = rate - 0.5 / count;
  const double more = rate + 0.5 / count;
  return {rate, less <= 0 ? 0 : wilson_end(less, count, -1), more >= 1 ? 1 : wilson_end(more, count, 1)};
}

void Pairs::merge(const Pairs& other) {
  count += other.count;
  a.add(other.a.value());
  b.add(other.b.value());
  products.add(other.products.value());
}

double covariance_of_means(const Moments& a, const Moments& b, const Pairs& pairs) {
  const auto weight = [](const Moments& side) {
    return std::sqrt(static_cast<double>(side.count) * static_cast<double>(side.count - 1));
  };
  if (a.count < 2 || b.count < 2) return 0;
  return centred_products(pairs, SplitMean{a}, SplitMean{b}) / (weight(a) * weight(b));
}

Evidence evidence_of(const Moments& moments) {
  return {.mean = SplitMean{moments}.value(),
          .variance = covariance_of_means(moments, moments, {moments.count, moments.sum, moments.sum, moments.squares}),
          .samples = moments.count};
}

double stretch_of(const Evidence& evidence, double most) {
  if (evidence.variance <= 0) return 1;
  const double low = evidence.mean - kNormalQuantile * std::sqrt(evidence.variance);
  return low * most > evidence.mean ? evidence.mean / low : most;
}

Estimate mean_estimate(const Evidence& evidence) {
  if (evidence.samples < 2) return Estimate::bare(evidence.mean);
  const auto margin = [&](double distance) {
    return margin_of(evidence.variance, evidence.samples, rare_shift(distance, evidence.samples));
  };
  return {evidence.mean, std::max(evidence.mean - margin(evidence.below), evidence.floor),
          std::min(evidence.mean + margin(evidence.above) * evidence.stretch, evidence.ceiling)};
}

Estimate difference_estimate(const Evidence& a, const Evidence& b, double covariance) {
  const double mean = b.mean - a.mean;
  const std::int64_t samples = std::min(a.samples, b.samples);
  if (samples < 2) return Estimate::bare(mean);
  const auto margin = [&](double in_a, double in_b) {
    return margin_of(a.variance + b.variance - 2 * covariance, samples,
                     rare_shift(in_a, a.samples) + rare_shift(in_b, b.samples));
  };
  return {mean, std::max(mean - margin(a.above, b.below) * a.stretch, -a.ceiling),
          std::min(mean + margin(a.below, b.above) * b.stretch, b.ceiling)};
}

}  // namespace spar
