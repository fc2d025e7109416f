#include "balance/summary.hpp"

#include <algorithm>
#include <numeric>

#include "balance/evidence.hpp"

namespace spar {
namespace {

template <class Visit>
void for_each_bin(const Distribution& samples, const Visit& visit) {
  for (const std::vector<Bin>& page : samples.pages) {
    for (const Bin& bin : page) {
      if (bin.count > 0) visit(bin);
    }
  }
}

// Each bar spans equally many of the values that can occur, so that none is taller only for holding more of them.
void add_bars(const Distribution& samples, const Distribution& beside, Spread& spread) {
  constexpr std::int64_t kMostBars = 40;
  const std::int64_t lowest = std::min(samples.min.value, beside.min.value);
  const std::int64_t highest = std::max(samples.max.value, beside.max.value);
  std::int64_t step = highest - lowest;
  for (const Distribution* const each : {&samples, &beside})
    for_each_bin(*each, [&](const Bin& bin) { step = std::gcd(step, bin.first.value - lowest); });
  spread.bar_step = step = std::max<std::int64_t>(step, 1);
  std::int64_t steps = 1;  // 1, 2, 5, 10, 20 and so on.
  for (int turn = 0; (highest - lowest) / step / steps >= kMostBars; ++turn)
    steps = turn % 3 == 1 ? steps / 2 * 5 : steps * 2;
  spread.bar_width = step * steps;
  spread.first_bar = lowest - lowest / step % steps * step;
  const auto bar_of = [&](std::int64_t value) {
    return static_cast<std::size_t>((value - spread.first_bar) / spread.bar_width);
  };
  spread.bars.resize(bar_of(highest) + 1);
  for_each_bin(samples, [&](const Bin& bin) { spread.bars.at(bar_of(bin.first.value)).add(bin.count, bin.first); });
}

Spread spread_of(const Distribution& samples, Bars bars, const Distribution& beside) {
  const std::int64_t count = samples.moments.count;
  Spread spread{.moments = samples.moments};
  if (count == 0) return spread;
  const auto percentile = [&](std::int64_t share) { return samples.at_rank((count * share + 99) / 100); };
  spread.landmarks = {samples.min, percentile(5), percentile(50), percentile(95), samples.max};
  if (bars == Bars::kept) add_bars(samples, beside.moments.count > 0 ? beside : samples, spread);
  return spread;
}

OwnSpread spread_of(const OwnSamples& samples) {
  Spread spread{.moments = samples.totals().moments};
  const std::int64_t count = spread.moments.count;
  const auto percentile = [&](std::int64_t share) { return samples.at_rank((count * share + 99) / 100); };
  if (count > 0)
    spread.landmarks = {samples.at_rank(1), percentile(5), percentile(50), percentile(95), percentile(100)};
  return {samples.name, spread};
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

const Spread& Summary::spread(const AnyMetric& metric) const {
  if (!metric.is_own()) return spreads[metric.raw];
  static const Spread none;
  const auto found = std::ranges::find(own, metric.own, &OwnSpread::name);
  return found == own.end() ? none : found->spread;
}

std::optional<Estimate> Summary::estimate(const AnyMetric& metric) const {
  if (metric == Metric::win_rate) return wilson_estimate(totals.count_of(Outcome::win), totals.fights);
  const Spread& samples = spread(metric);
  const std::int64_t most = samples.at(Landmark::max).value;
  const std::optional<Evidence> evidence =
      metric.is_own()
          ? OwnTotals{{}, samples.moments, samples.at(Landmark::min).value, most}.evidence(totals.prospects.has_dice)
          : evidence_on(metric, totals, samples.moments, most);
  if (!evidence) return std::nullopt;
  return mean_estimate(*evidence).divided_by(totals.scale_of(metric));
}

Summary summarise(const Tally& tally, Bars bars, const Tally* beside) {
  Summary summary{.totals = tally.totals};
  std::erase_if(summary.totals.abilities, [](const AbilityTotals& row) { return row.is_optional && row.is_blank(); });
  if (beside == nullptr || beside->totals.prospects.decimals != tally.totals.prospects.decimals) beside = &tally;
  for (const Metric metric : kSampledMetrics) {
    const std::size_t index = index_of(metric);
    summary.spreads[index] = spread_of(tally.metrics[index], bars, beside->metrics[index]);
  }
  for (const OwnSamples& samples : tally.own) summary.own.push_back(spread_of(samples));
  const std::int64_t fights = tally.totals.fights;
  summary.examples = {.best = fight_at_rank(tally, 1),
                      .median = fight_at_rank(tally, (fights + 1) / 2),
                      .worst = fight_at_rank(tally, fights)};
  return summary;
}

}  // namespace spar
