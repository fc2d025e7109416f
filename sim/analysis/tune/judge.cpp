#include "tune/judge.hpp"

#include <numeric>

#include "io/parallel.hpp"

namespace spar {
namespace {

// Where only some fights count, losing the slow ones must not look like an improvement. So a fight that does not count
// is taken to be worse than the worst that does, by as much again. Nor may running away save health, so there a
// timeout does not count.
double wary_mean(const Gauge& gauge, const Series& fights) {
  const bool rewards_running = gauge.metric == (gauge.lower_is_better ? Metric::damage_taken : Metric::hp_left);
  std::vector<double> samples;
  for (const FightRecord& fight : fights) {
    if (fight.weight > 0 && !(rewards_running && fight.outcome == Outcome::undecided))
      samples.push_back(gauge.sign() * static_cast<double>(fight.amount) / fight.weight);
  }
  if (samples.empty()) return -1e29;
  const double worst = std::ranges::min(samples);
  const auto missing = static_cast<double>(fights.size() - samples.size());
  return (std::accumulate(samples.begin(), samples.end(), 0.0) + missing * (worst - std::abs(worst))) /
         static_cast<double>(fights.size());
}

Merit merit_in(const Gauge& gauge, const Series& fights) {
  double hp = 0;
  double amount = 0;
  double weight = 0;
  for (const FightRecord& fight : fights) {
    hp += static_cast<double>(fight.hp);
    amount += static_cast<double>(fight.amount);
    weight += fight.weight;
  }
  const double ratio = gauge.sign() * amount / std::max(weight, 1.0);
  const double won = share_won(fights);
  hp /= static_cast<double>(fights.size());
  if (gauge.metric == Metric::win_rate) return {gauge.sign() * won, won > 0 ? 0 : ratio, gauge.sign() * hp, ratio};
  return {gauge.metric == Metric::overall_dps ? ratio : wary_mean(gauge, fights), ratio, won, hp};
}

}  // namespace

Judge::Judge(const Facilities& facilities, std::vector<Setup> stages, Gauge gauge, std::int64_t fights)
    : facilities_(facilities),
      stages_(std::move(stages)),
      gauge_(std::move(gauge)),
      fights_(fights),
      first_round_(std::min(fights, std::max<std::int64_t>(fights / 64, 8))),
      last_round_(std::min(fights, first_round_ * 16)) {}

std::size_t Judge::best_of(const std::vector<Overrides>& changes) {
  const std::size_t jobs = facilities_.workers.jobs;
  tried_ += std::ssize(changes);
  std::vector<Trials> trials(changes.size());
  parallel_for(changes.size(), jobs, [&](std::size_t index, std::size_t /*worker*/) {
    try {
      trials[index] = enter(changes[index]);
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a search may stray outside what the rules allow.
    }
  });
  std::vector<std::size_t> left;
  for (std::size_t index = 0; index < changes.size(); ++index) {
    if (!trials[index].empty()) left.push_back(index);
  }
  if (left.empty()) std::ignore = enter(changes.front());
  std::vector<Merit> merits(changes.size());
  for (std::int64_t fights = first_round_; left.size() > 1; fights = std::min(fights * 2, last_round_)) {
    parallel_for(left.size(), jobs, [&](std::size_t place, std::size_t /*worker*/) {
      merits[left[place]] = appraise(trials[left[place]], fights).merit;
    });
    std::ranges::sort(left,
                      [&](std::size_t a, std::size_t b) { return std::tie(merits[b], a) < std::tie(merits[a], b); });
    left.resize(fights == last_round_ ? 1 : std::max<std::size_t>((left.size() + 2) / 3, 2));
  }
  return left.front();
}

std::optional<Merit> Judge::merit_of(const Overrides& changes) {
  Trials trials;
  try {
    trials = enter(changes);
  } catch (const InputError&) {
    return std::nullopt;
  }
  return appraise(trials, last_round_).merit;
}

Appraisal Judge::appraise(const Overrides& changes) { return appraise(enter(changes), fights_); }

Judge::Trials Judge::enter(const Overrides& changes) const {
  Trials trials;
  for (const Setup& stage : stages_)
    trials.push_back(std::make_unique<Trial>(facilities_, stage.with(changes), gauge_.metric));
  return trials;
}

Appraisal Judge::appraise(const Trials& trials, std::int64_t fights) const {
  Series all;
  bool has_dice = false;
  for (const std::unique_ptr<Trial>& trial : trials) {
    std::ranges::copy(trial->first((fights + std::ssize(trials) - 1) / std::ssize(trials)), std::back_inserter(all));
    has_dice = has_dice || trial->has_dice;
  }
  return {merit_in(gauge_, all), value_of_series(gauge_.metric, all, has_dice)};
}

std::int64_t fights_for_search(const Scenario& scenario, std::optional<std::int64_t> asked) {
  if (asked > kMostTrialFights) throw InputError("a search is limited to 1,000,000 fights for each version");
  return asked.value_or(std::min<std::int64_t>(scenario.fights, 2000));
}

}  // namespace spar
