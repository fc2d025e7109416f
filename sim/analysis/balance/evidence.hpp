// What a tally says about each metric's mean, allowing for fights that are too rare to have come up.
#pragma once

#include <optional>

#include "balance/tally.hpp"

namespace spar {

// In the unit of the metric's samples, of which `largest` is the largest. None if it has no samples.
std::optional<Evidence> evidence_on(Metric metric, const Totals& totals, const Moments& samples, std::int64_t largest);

// Each part of A's yield with each part of B's, B's fastest.
using PairedYields = std::array<Pairs, 4>;

double covariance_of_overall_dps(const Totals& a, const Totals& b, const PairedYields& pairs);

}  // namespace spar
