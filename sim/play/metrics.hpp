// What is measured about each fight of a batch, and the bands that a scenario holds the means to.
#pragma once

#include <cstdint>
#include <string>

#include "play/value.hpp"

namespace spar {

// `time_to_kill` and `hits_to_kill` count wins only; `time_to_lose` and `hits_to_lose` count losses only.
SPAR_ENUM(Metric, win_rate, time_to_kill, hp_left, dps, damage_taken, hits_to_kill, time_to_lose, hits_to_lose);

constexpr std::size_t kMetricCount = kNames<Metric>.size();

constexpr std::array<Metric, kMetricCount> kMetrics = [] {
  std::array<Metric, kMetricCount> all{};
  for (std::size_t index = 0; index < kMetricCount; ++index) all[index] = static_cast<Metric>(index);
  return all;
}();

constexpr bool is_time(Metric metric) { return metric == Metric::time_to_kill || metric == Metric::time_to_lose; }

struct Band {
  Metric metric = Metric::win_rate;
  Pattern millionths;
  std::string written;
  std::int32_t line = 0;
  SPAR_FIELDS(Band, metric, millionths, written, line);
};

constexpr std::int64_t kMostFights = 10'000'000'000;

}  // namespace spar
