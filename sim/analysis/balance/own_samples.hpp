// The samples of a scenario's own metrics. They are in millionths, and may be below zero.
#pragma once

#include <optional>
#include <string>

#include "balance/statistics.hpp"

namespace spar {

constexpr std::int64_t kOwnScale = 1'000'000;

// All that an interval needs.
struct OwnTotals {
  std::string name;
  Moments moments;
  std::int64_t least = 0;
  std::int64_t most = 0;
  SPAR_FIELDS(OwnTotals, name, moments, least, most);

  void merge(const OwnTotals& other);

  // None if it has no samples.
  [[nodiscard]] std::optional<Evidence> evidence(bool has_dice) const;
};

struct OwnSamples {
  std::string name;
  Distribution from_zero;
  Distribution below_zero;  // Without their signs.
  SPAR_FIELDS(OwnSamples, name, from_zero, below_zero);

  void add(Sample sample);
  void merge(const OwnSamples& other);

  [[nodiscard]] OwnTotals totals() const;
  // From 1 for the smallest. The two ends are exact.
  [[nodiscard]] Sample at_rank(std::int64_t rank) const;
};

}  // namespace spar
