#include "trial/trial.hpp"

#include <fmt/format.h>

#include "balance/study.hpp"
#include "core/base/hash.hpp"
#include "io/parallel.hpp"
#include "play/own_metrics.hpp"
#include "play/playback.hpp"
#include "play/waits.hpp"

namespace spar {
namespace {

FightRecord record_of(const Scenario& scenario, const Fight& fight, const AnyMetric& metric) {
  const State& state = fight.state;
  const Readings readings = readings_of(scenario.stage, state);
  const std::int32_t decimals = scenario.stage.rules.decimals;
  const std::int64_t to_thousandths = 1000 / HealthScale{decimals}.point();
  FightRecord record{
      .outcome = state.outcome,
      .hp = readings[index_of(Metric::hp_left)] * to_thousandths,
      .hits = std::max(readings[index_of(Metric::hits_to_kill)], readings[index_of(Metric::hits_to_lose)])};
  const auto weigh = [&](std::int64_t amount, std::int64_t weight) {
    record.amount = amount;
    record.weight = static_cast<std::int32_t>(weight);
  };
  if (metric == Metric::overall_dps || metric == Metric::win_rate) {
    weigh(yield_of(state)[Yields::kDealt] * to_thousandths, std::max(state.time.raw, 1));
  } else if (const OwnMetric* const own = definition_of(scenario, metric)) {
    if (const std::optional<Number> value = value_at_end(fight, *own)) weigh(value->raw, kOwnScale);
  } else if (!metric.is_own() && readings[metric.raw] != kNoSample) {
    weigh(readings[metric.raw], scale_of(metric, decimals));
  }
  std::uint64_t story = 0;
  const auto tell = [&](std::int64_t fact) { story = story * kGoldenRatio + static_cast<std::uint64_t>(fact); };
  for (const std::int64_t reading : readings) tell(reading);
  for (const Actor& actor : state.actors) tell(actor.hp);
  tell(state.time.raw);
  tell(record.amount);
  record.story = static_cast<std::uint32_t>(scramble(story));
  return record;
}

}  // namespace

Gauge gauge_for(const Scenario& scenario, const AnyMetric& metric) {
  const OwnMetric* const own = definition_of(scenario, metric);
  return {metric, own != nullptr ? own->lower_is_better : is_of_wins(metric) || metric == Metric::damage_taken};
}

Trial::Trial(const Facilities& facilities, const Setup& setup, AnyMetric metric)
    : scenario(setup.build(facilities.library)),
      arguments(setup.arguments()),
      hash(content_hash(scenario)),
      has_dice(rolls_dice(scenario.stage)),
      facilities_(facilities),
      metric_(std::move(metric)),
      key_(scramble(hash) ^ hash_of(std::string{name_of(metric_)})) {
  if (const std::optional<std::string> kept = facilities.journal.find(key_)) played_ = decode<Series>(*kept);
}

Series Trial::first(std::int64_t fights) {
  const std::lock_guard lock{mutex_};
  const std::int64_t needed = has_dice ? fights : 1;
  // In strides, so that an interruption loses little.
  while (std::ssize(played_) < needed) {
    play_up_to(std::min(needed, std::max<std::int64_t>(std::ssize(played_) * 2, 1024)));
    facilities_.journal.keep(key_, encode(played_));
  }
  if (has_dice) return {played_.begin(), played_.begin() + static_cast<std::ptrdiff_t>(fights)};
  Series alike(static_cast<std::size_t>(fights), played_.front());
  return alike;
}

void Trial::play_up_to(std::int64_t fights) {
  const Workers& workers = facilities_.workers;
  const std::size_t from = played_.size();
  Series more(static_cast<std::size_t>(fights) - from);
  const std::size_t chunk = std::clamp<std::size_t>(more.size() / (workers.jobs * 4), 1, 32);
  const State opening = opening_state(scenario.stage);
  std::vector<std::unique_ptr<Fight>> arenas(workers.jobs);
  parallel_for((more.size() + chunk - 1) / chunk, workers.jobs, [&](std::size_t index, std::size_t worker) {
    if (!arenas[worker]) arenas[worker] = std::make_unique<Fight>(start_fight(scenario.stage, opening));
    Fight& fight = *arenas[worker];
    const std::size_t last = std::min((index + 1) * chunk, more.size());
    for (std::size_t place = index * chunk; place < last; ++place) {
      try {
        fight.resume(opening);
        deal_fight(scenario.stage, fight.state, from + place);
        const TimedScript timed = timed_script(scenario, from + place);
        play_until(fight, timed.script, timed.ends, {}, StopAt::outcome);
        more[place] = record_of(scenario, fight, metric_);
      } catch (const InputError& error) {
        throw InputError("a fight cannot go on: " + gist_of(error),
                         "to see it: " + replay_command(arguments, static_cast<std::int64_t>(from + place)));
      }
    }
    if (workers.on_progress) workers.on_progress(static_cast<std::int64_t>(last - index * chunk));
  });
  played_.insert(played_.end(), more.begin(), more.end());
}

std::string replay_command(const std::string& arguments, std::int64_t fight) {
  return Point{.arguments = arguments}.replay(fight);
}

std::string gist_of(const InputError& error) {
  std::string line = error.what();
  line.resize(std::min(line.size(), line.find('\n')));
  if (const std::size_t word = line.find("error: "); word != std::string::npos) line.erase(word, 7);
  return line.starts_with("spar: ") ? line.substr(6) : line;
}

Override made_override(const std::string& path, const std::string& value) {
  return parse_override("--set", path + "=" + value);
}

}  // namespace spar
