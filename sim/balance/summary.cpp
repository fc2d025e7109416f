#include "balance/summary.hpp"

#include <algorithm>

namespace spar {
namespace {

Spread spread_of(const Distribution& samples, Bars bars) {
  constexpr std::int64_t kMostBars = 40;
  const std::int64_t count = samples.moments.count;
  Spread spread{.moments = samples.moments};
  if (count == 0) return spread;
  const auto percentile = [&](std::int64_t share) { return samples.at_rank((count * share + 99) / 100); };
  spread.landmarks = {samples.min, percentile(5), percentile(50), percentile(95), samples.max};
  if (bars == Bars::dropped) return spread;

  const std::int64_t span = samples.max.value - samples.min.value;
  spread.bar_width = span / kMostBars + 1;
  spread.bars.resize(static_cast<std::size_t>(span / spread.bar_width + 1));
  for (const std::vector<Bin>& page : samples.pages) {
    for (const Bin& bin : page) {
      if (bin.count == 0) continue;
      spread.bars.at(static_cast<std::size_t>((bin.first.value - samples.min.value) / spread.bar_width))
          .add(bin.count, bin.first);
    }
  }
  return spread;
}

// Rank 1 is the best fight.
std::int64_t fight_at_rank(const Tally& tally, std::int64_t rank) {
  const Totals& totals = tally.totals;
  const Distribution& wins = tally.metrics[index_of(Metric::time_to_kill)];
  const Distribution& losses = tally.metrics[index_of(Metric::time_to_lose)];
  if (rank <= wins.moments.count) {
    if (rank == totals.fights) return wins.max.fight;
    return (rank == 1 ? wins.min : wins.at_rank(rank)).fight;
  }
  std::int64_t passed = wins.moments.count;
  for (const Outcome outcome : {Outcome::draw, Outcome::undecided}) {
    passed += totals.count_of(outcome);
    if (rank <= passed) return totals.outcomes[index_of(outcome)].first.fight;
  }
  return (rank == totals.fights ? losses.min : losses.at_rank(totals.fights - rank + 1)).fight;
}

}  // namespace

std::optional<Estimate> Summary::estimate(Metric metric) const {
  const Moments& moments = spread(metric).moments;
  if (moments.count == 0) return std::nullopt;
  if (metric == Metric::win_rate) return wilson_estimate(totals.count_of(Outcome::win), totals.fights);
  return mean_estimate(moments).divided_by(scale_of(metric));
}

Summary summarise(const Tally& tally, Bars bars) {
  Summary summary{.totals = tally.totals};
  for (const Metric metric : kMetrics)
    summary.spreads[index_of(metric)] = spread_of(tally.metrics[index_of(metric)], bars);
  const std::int64_t fights = tally.totals.fights;
  summary.examples = {.best = fight_at_rank(tally, 1),
                      .median = fight_at_rank(tally, (fights + 1) / 2),
                      .worst = fight_at_rank(tally, fights)};
  return summary;
}

}  // namespace spar
