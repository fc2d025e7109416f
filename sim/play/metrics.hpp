// What is measured about each fight of a batch, and the bands that a scenario holds the means to.
#pragma once

#include <cstdint>
#include <string>
#include <utility>

#include "play/value.hpp"

namespace spar {

// `time_to_kill` and `hits_to_kill` count wins only; `time_to_lose` and `hits_to_lose` count losses only.
// `dps` is a mean of each fight's rate, and `overall_dps` is all the damage over all the time.
SPAR_ENUM(Metric, win_rate, time_to_kill, hp_left, dps, damage_taken, hits_to_kill, time_to_lose, hits_to_lose,
          overall_dps);

constexpr std::size_t kMetricCount = kNames<Metric>.size();

constexpr std::array<Metric, kMetricCount> kMetrics = [] {
  std::array<Metric, kMetricCount> all{};
  for (std::size_t index = 0; index < kMetricCount; ++index) all[index] = static_cast<Metric>(index);
  return all;
}();

constexpr bool is_time(Metric metric) { return metric == Metric::time_to_kill || metric == Metric::time_to_lose; }

constexpr bool is_dps(Metric metric) { return metric == Metric::dps || metric == Metric::overall_dps; }
constexpr bool is_of_wins(Metric metric) { return metric == Metric::time_to_kill || metric == Metric::hits_to_kill; }
constexpr bool is_of_losses(Metric metric) { return metric == Metric::time_to_lose || metric == Metric::hits_to_lose; }
constexpr bool has_percentiles(Metric metric) { return metric != Metric::win_rate && metric != Metric::overall_dps; }

// One of those, or one that a scenario defines. Files store only its number.
struct AnyMetric {
  // NOLINTNEXTLINE(google-explicit-constructor): it is one.
  AnyMetric(Metric built_in = Metric::win_rate) : raw(static_cast<std::uint8_t>(built_in)) {}
  explicit AnyMetric(std::string own_name) : raw(kMetricCount), own(std::move(own_name)) {}

  [[nodiscard]] bool is_own() const { return raw >= kMetricCount; }

  // To the questions above, a scenario's own is like `dps`: a plain number that does not depend on the outcome.
  // NOLINTNEXTLINE(google-explicit-constructor)
  operator Metric() const { return is_own() ? Metric::dps : static_cast<Metric>(raw); }

  bool operator==(const AnyMetric& other) const { return raw == other.raw; }
  bool operator==(Metric built_in) const { return raw == index_of(built_in); }

  std::uint8_t raw;
  std::string own;
};

inline std::string_view name_of(const AnyMetric& metric) {
  return metric.is_own() ? metric.own : name_of(static_cast<Metric>(metric.raw));
}

// Any name that is not built in is taken for a scenario's own.
inline AnyMetric metric_called(std::string_view name) {
  for (const Metric metric : kMetrics) {
    if (name_of(metric) == name) return metric;
  }
  return AnyMetric{std::string{name}};
}

struct Band {
  AnyMetric metric;
  Pattern millionths;
  std::string written;
  std::int32_t line = 0;
  SPAR_FIELDS(Band, metric, millionths, written, line);
};

constexpr std::int64_t kMostFights = 10'000'000'000;

}  // namespace spar
