// What is measured about each fight of a batch, and the bands that a scenario holds the means to.
#pragma once

#include <cstdint>
#include <string>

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

struct Band {
  Metric metric = Metric::win_rate;
  Pattern millionths;
  std::string written;
  std::int32_t line = 0;
  SPAR_FIELDS(Band, metric, millionths, written, line);
};

constexpr std::int64_t kMostFights = 10'000'000'000;

}  // namespace spar
