#include "balance/batch.hpp"

#include <memory>
#include <tuple>

#include "balance/scorekeeper.hpp"
#include "io/parallel.hpp"
#include "play/playback.hpp"

namespace spar {
namespace {

// One thread's share of one scenario. Its own cache lines keep threads from slowing each other.
class alignas(128) Runner {
 public:
  explicit Runner(const Scenario& scenario)
      : scenario_(scenario),
        opening_(opening_state(scenario.stage)),
        fight_(start_fight(scenario.stage, opening_)),
        keeper_(scenario.stage) {}

  Readings play(std::int64_t number) {
    fight_.resume(opening_);
    deal_fight(scenario_.stage, fight_.state, static_cast<std::uint64_t>(number));
    play_until(fight_, scenario_.script, scenario_.ends, {}, StopAt::outcome);
    const Readings readings = readings_of(scenario_.stage, fight_.state);
    keeper_.add(fight_.state, readings, number);
    return readings;
  }

  [[nodiscard]] Yield last_yield() const { return yield_of(fight_.state); }
  [[nodiscard]] const Tally& tally() const { return keeper_.tally(); }

 private:
  const Scenario& scenario_;
  State opening_;
  Fight fight_;
  Scorekeeper keeper_;
};

struct alignas(128) Bench {
  std::vector<Runner> runners;
  std::array<Pairs, kMetricCount> pairs{};
  PairedYields paired_yields{};

  void play(std::int64_t number) {
    const Readings a = runners.front().play(number);
    if (runners.size() == 1) return;
    const Readings b = runners.back().play(number);
    for (const Metric metric : kSampledMetrics) {
      const std::size_t index = index_of(metric);
      if (a[index] != kNoSample && b[index] != kNoSample) pairs[index].add(a[index], b[index]);
    }
    for (std::size_t index = 0; const std::int64_t of_a : runners.front().last_yield()) {
      for (const std::int64_t of_b : runners.back().last_yield()) paired_yields[index++].add(of_a, of_b);
    }
  }
};

bool is_known(const Batch& batch, double error) {
  const Summary first = summarise(batch.sides.front(), Bars::dropped);
  const auto answer = [&](Metric metric) {
    return batch.sides.size() == 1 ? first.estimate(metric) : batch.difference(metric);
  };
  if (answer(Metric::win_rate).value_or(Estimate{}).half_width() > error) return false;
  // Where wins are rare, their length is not the question, and would take very long to pin down.
  const std::optional<Estimate> time = answer(Metric::time_to_kill);
  if (!time || first.totals.count_of(Outcome::win) * 20 < first.totals.fights) return true;
  return time->half_width() <= error * first.estimate(Metric::time_to_kill).value_or(Estimate{}).mean;
}

}  // namespace

void Batch::merge(const Batch& other) {
  sides.resize(std::max(sides.size(), other.sides.size()));
  for (std::size_t index = 0; const Tally& side : other.sides) sides[index++].merge(side);
  for (std::size_t index = 0; const Pairs& more : other.pairs) pairs[index++].merge(more);
  for (std::size_t index = 0; const Pairs& more : other.paired_yields) paired_yields[index++].merge(more);
  sides_are_equal = sides_are_equal || other.sides_are_equal;
}

std::optional<Estimate> Batch::difference(Metric metric) const {
  const Distribution& in_a = sides.front().metrics[index_of(metric)];
  const Distribution& in_b = sides.back().metrics[index_of(metric)];
  const std::optional<Evidence> a = evidence_on(metric, sides.front().totals, in_a.moments, in_a.max.value);
  const std::optional<Evidence> b = evidence_on(metric, sides.back().totals, in_b.moments, in_b.max.value);
  if (!a || !b) return std::nullopt;
  if (sides_are_equal) return Estimate{};
  const double covariance = metric == Metric::overall_dps
                                ? covariance_of_overall_dps(sides.front().totals, sides.back().totals, paired_yields)
                                : covariance_of_means(in_a.moments, in_b.moments, pairs[index_of(metric)]);
  // The two sides' rules may keep health to different places.
  const std::int64_t scale = sides.front().totals.scale_of(metric);
  const double ratio = static_cast<double>(scale) / static_cast<double>(sides.back().totals.scale_of(metric));
  return difference_estimate(*a, b->times(ratio), covariance * ratio).divided_by(scale);
}

bool are_equal_sides(std::span<const Scenario> sides) {
  // Starting health counts by what it comes to, since it can be written or left to the kit.
  const auto played = [](const Scenario& side) {
    Stage stage = side.stage;
    for (const Entrant& entrant : stage.cast) stage.archetypes[entrant.name.archetype].hp.clear();
    return std::tuple{std::move(stage), opening_state(side.stage), side.script, side.ends};
  };
  return sides.size() == 2 && played(sides.front()) == played(sides.back());
}

Batch play_batch(std::span<const Scenario> sides, FightRange range, const Workers& workers) {
  // Small enough to keep every thread busy to the end, and to report progress often even in a crowd or a long fight.
  const std::int64_t count = range.last - range.first;
  const std::int32_t minutes = std::max(sides.front().ends.raw / 60'000, 1);
  const std::int64_t largest_chunk = std::max(2048 / sides.front().stage.cast.count() / minutes, 1);
  const std::int64_t chunk =
      std::clamp<std::int64_t>(count / static_cast<std::int64_t>(workers.jobs * 16), 1, largest_chunk);

  std::vector<std::unique_ptr<Bench>> benches(workers.jobs);
  parallel_for(static_cast<std::size_t>((count + chunk - 1) / chunk), workers.jobs,
               [&](std::size_t index, std::size_t worker) {
                 std::unique_ptr<Bench>& bench = benches[worker];
                 if (!bench) {
                   bench = std::make_unique<Bench>();
                   bench->runners.reserve(sides.size());
                   for (const Scenario& side : sides) bench->runners.emplace_back(side);
                 }
                 const std::int64_t first = range.first + static_cast<std::int64_t>(index) * chunk;
                 const std::int64_t last = std::min(first + chunk, range.last);
                 for (std::int64_t number = first; number < last; ++number) bench->play(number);
                 if (workers.on_progress) workers.on_progress(last - first);
               });

  Batch batch{.sides = std::vector<Tally>(sides.size()), .sides_are_equal = are_equal_sides(sides)};
  for (const std::unique_ptr<Bench>& bench : benches) {
    if (!bench) continue;
    for (std::size_t side = 0; const Runner& runner : bench->runners) batch.sides[side++].merge(runner.tally());
    batch.merge({.pairs = bench->pairs, .paired_yields = bench->paired_yields});
  }
  return batch;
}

Batch play_until_known(std::span<const Scenario> sides, std::int64_t most_fights, Percent error,
                       const Workers& workers) {
  constexpr std::int64_t kStride = 1000;
  Batch batch;
  for (std::int64_t played = 0; played < most_fights;) {
    const std::int64_t next = std::min(played + std::max(played / kStride / 4 * kStride, kStride), most_fights);
    batch.merge(play_batch(sides, {played, next}, workers));
    played = next;
    if (is_known(batch, static_cast<double>(error.raw) / kWhole.raw)) break;
  }
  return batch;
}

}  // namespace spar
