// A finished tally, boiled down to what reports show.
#pragma once

#include <optional>

#include "balance/statistics.hpp"
#include "balance/tally.hpp"

namespace spar {

SPAR_ENUM(Landmark, min, p5, p50, p95, max);

struct Spread {
  Moments moments;
  std::array<Sample, kNames<Landmark>.size()> landmarks{};  // Percentiles are nearest-rank.
  // A histogram to draw. Every sample is `first_bar` and a whole number of `bar_step`s, as is each bar's lowest value.
  std::int64_t first_bar = 0;
  std::int64_t bar_step = 1;
  std::int64_t bar_width = 1;
  std::vector<Bin> bars;
  SPAR_FIELDS(Spread, moments, landmarks, first_bar, bar_step, bar_width, bars);

  [[nodiscard]] const Sample& at(Landmark landmark) const { return landmarks[index_of(landmark)]; }
};

// Fights rank from the quickest win, through draws and timeouts, to the quickest loss.
struct Examples {
  std::int64_t best = 0;
  std::int64_t median = 0;
  std::int64_t worst = 0;
  SPAR_FIELDS(Examples, best, median, worst);
};

// With no histogram.
struct OwnSpread {
  std::string name;
  Spread spread;
  SPAR_FIELDS(OwnSpread, name, spread);
};

struct Summary {
  Totals totals;
  std::array<Spread, kMetricCount> spreads{};
  Examples examples;
  std::vector<OwnSpread> own;
  SPAR_FIELDS(Summary, totals, spreads, examples, own);

  [[nodiscard]] const Spread& spread(const AnyMetric& metric) const;

  // In the metric's own unit; none if it has no samples.
  [[nodiscard]] std::optional<Estimate> estimate(const AnyMetric& metric) const;
};

enum class Bars : std::uint8_t { kept, dropped };

// Two tallies that are summarised `beside` each other get the same bars.
Summary summarise(const Tally& tally, Bars bars = Bars::kept, const Tally* beside = nullptr);

}  // namespace spar
