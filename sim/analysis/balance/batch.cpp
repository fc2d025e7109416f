#include "balance/batch.hpp"

#include <deque>
#include <memory>

#include "balance/scorekeeper.hpp"
#include "io/parallel.hpp"
#include "play/playback.hpp"
#include "play/waits.hpp"

namespace spar {
namespace {

// What all the threads start from.
struct Opening {
  explicit Opening(const Scenario& played)
      : scenario(played), fight(start_fight(played.stage, opening_state(played.stage))), keeper(played, fight) {}

  const Scenario& scenario;
  Fight fight;
  Scorekeeper keeper;
};

// One thread's share of one scenario. Its own cache lines keep threads from slowing each other.
class alignas(128) Runner {
 public:
  explicit Runner(const Opening& opening)
      : scenario_(opening.scenario),
        opening_(opening.fight.state),
        fight_(start_fight(scenario_.stage, opening_)),
        keeper_(opening.keeper) {}

  Readings play(std::int64_t number) {
    fight_.resume(opening_);
    wounds_.clear();
    fight_.wounds = &wounds_;
    deal_fight(scenario_.stage, fight_.state, static_cast<std::uint64_t>(number));
    if (waits_) timed_ = timed_script(scenario_, static_cast<std::uint64_t>(number));
    play_until(fight_, timed_.script, timed_.ends, {}, StopAt::outcome);
    const Readings readings = readings_of(scenario_.stage, fight_.state);
    keeper_.add(fight_, readings, number);
    return readings;
  }

  [[nodiscard]] Yield last_yield() const { return yield_of(fight_.state); }
  [[nodiscard]] const Tally& tally() const { return keeper_.tally(); }

  [[nodiscard]] std::optional<Number> last_reading(const std::string& own_metric) const {
    const auto own = std::ranges::find(scenario_.metrics, own_metric, &OwnMetric::name);
    if (own == scenario_.metrics.end()) return std::nullopt;
    return keeper_.own_readings()[static_cast<std::size_t>(own - scenario_.metrics.begin())];
  }

 private:
  const Scenario& scenario_;
  bool waits_ = has_waits(scenario_.script);
  TimedScript timed_{scenario_.script, scenario_.ends};
  const State& opening_;
  Fight fight_;
  std::vector<Wound> wounds_;
  Scorekeeper keeper_;
};

struct alignas(128) Bench {
  std::vector<Runner> runners;
  std::array<Pairs, kMetricCount> pairs{};
  PairedYields paired_yields{};
  std::vector<Pairs> own_pairs;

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
    const std::vector<OwnSamples>& own = runners.front().tally().own;
    own_pairs.resize(own.size());
    for (std::size_t index = 0; index < own.size(); ++index) {
      const std::optional<Number> of_a = runners.front().last_reading(own[index].name);
      const std::optional<Number> of_b = runners.back().last_reading(own[index].name);
      if (of_a && of_b) own_pairs[index].add(of_a->raw, of_b->raw);
    }
  }
};

std::optional<Estimate> own_difference(const Batch& batch, const std::string& name) {
  const Tally& a = batch.sides.front();
  const Tally& b = batch.sides.back();
  const auto in_a = std::ranges::find(a.own, name, &OwnSamples::name);
  const auto in_b = std::ranges::find(b.own, name, &OwnSamples::name);
  const auto place = static_cast<std::size_t>(in_a - a.own.begin());
  if (in_a == a.own.end() || in_b == b.own.end() || place >= batch.own_pairs.size()) return std::nullopt;
  const std::array totals{in_a->totals(), in_b->totals()};
  const std::optional<Evidence> of_a = totals[0].evidence(a.totals.prospects.has_dice);
  const std::optional<Evidence> of_b = totals[1].evidence(b.totals.prospects.has_dice);
  if (!of_a || !of_b) return std::nullopt;
  if (batch.sides_are_equal) return Estimate{};
  const double covariance = covariance_of_means(totals[0].moments, totals[1].moments, batch.own_pairs[place]);
  return difference_estimate(*of_a, *of_b, covariance).divided_by(kOwnScale);
}

template <Record T>
bool are_equal_but_for(std::string_view left_out, const T& a, const T& b) {
  bool are_equal = true;
  for_each_field(a, b, [&](std::string_view name, const auto& of_a, const auto& of_b) {
    are_equal = are_equal && (name == left_out || of_a == of_b);
  });
  return are_equal;
}

// The cast's starting health counts by what it comes to, since it can be written or left to the kit.
bool are_equal_stages(const Stage& a, const Stage& b) {
  if (!are_equal_but_for("archetypes", a, b) || a.archetypes.size() != b.archetypes.size()) return false;
  bool starts_alike = true;
  for (const ArchetypeId id : a.archetypes.ids()) {
    if (a.archetypes[id] == b.archetypes[id]) continue;
    const auto is_of_it = [id](const Entrant& entrant) { return entrant.name.archetype == id; };
    if (!are_equal_but_for("hp", a.archetypes[id], b.archetypes[id]) || std::ranges::none_of(a.cast, is_of_it))
      return false;
    starts_alike = false;
  }
  return starts_alike || opening_state(a) == opening_state(b);
}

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
  own_pairs.resize(std::max(own_pairs.size(), other.own_pairs.size()));
  for (std::size_t index = 0; const Pairs& more : other.own_pairs) own_pairs[index++].merge(more);
  sides_are_equal = sides_are_equal || other.sides_are_equal;
}

std::optional<Estimate> Batch::difference(const AnyMetric& any) const {
  if (any.is_own()) return own_difference(*this, any.own);
  const Metric metric = any;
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
  if (sides.size() != 2) return false;
  const Scenario& a = sides.front();
  const Scenario& b = sides.back();
  return a.ends == b.ends && a.script == b.script && a.metrics == b.metrics && are_equal_stages(a.stage, b.stage);
}

Batch play_batch(std::span<const Scenario> sides, FightRange range, const Workers& workers) {
  // Small enough to keep every thread busy to the end, and to report progress often even in a crowd or a long fight.
  const std::int64_t count = range.last - range.first;
  const std::int32_t minutes = std::max(sides.front().ends.raw / 60'000, 1);
  const std::int64_t largest_chunk = std::max(2048 / sides.front().stage.cast.count() / minutes, 1);
  const std::int64_t chunk =
      std::clamp<std::int64_t>(count / static_cast<std::int64_t>(workers.jobs * 16), 1, largest_chunk);

  std::deque<Opening> openings;
  for (const Scenario& side : sides) openings.emplace_back(side);
  std::vector<std::unique_ptr<Bench>> benches(workers.jobs);
  parallel_for(static_cast<std::size_t>((count + chunk - 1) / chunk), workers.jobs,
               [&](std::size_t index, std::size_t worker) {
                 std::unique_ptr<Bench>& bench = benches[worker];
                 if (!bench) {
                   bench = std::make_unique<Bench>();
                   bench->runners.reserve(sides.size());
                   for (const Opening& side : openings) bench->runners.emplace_back(side);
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
    batch.merge({.pairs = bench->pairs, .paired_yields = bench->paired_yields, .own_pairs = bench->own_pairs});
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
