#include "rank/rank.hpp"

#include <fmt/format.h>

#include "balance/contest.hpp"
#include "core/base/hash.hpp"
#include "io/parallel.hpp"
#include "load/metrics_form.hpp"
#include "rank/builds.hpp"
#include "rank/numbers.hpp"
#include "rank/race.hpp"
#include "report/caveats.hpp"
#include "text/phrases.hpp"
#include "tune/curve.hpp"
#include "tune/policy_search.hpp"

namespace spar {
namespace {

// Someone who names a number of fights wants those spent. Otherwise 1% is close enough.
Looks looks_for(const RankQuestion& question, const Scenario& scenario) {
  constexpr std::int64_t kFewest = 32;
  const Effort& effort = question.effort;
  if (effort.fights > kMostTrialFights) throw InputError("a ranking is limited to 1,000,000 fights for each version");
  const bool has_error = effort.until_error.raw > 0;
  const std::int64_t most =
      effort.fights.value_or(has_error ? kMostTrialFights : std::min(scenario.fights, kMostTrialFights));
  const bool is_fixed = effort.fights && !has_error;
  return {.first = std::min(most, std::max(kFewest, is_fixed ? most / 32 : 0)),
          .most = most,
          .error = has_error || is_fixed ? effort.until_error : percent(1),
          .top = question.top};
}

AnyMetric metric_asked(const RankQuestion& question, const Scenario& scenario) {
  try {
    return question.metric ? metric_named(scenario, *question.metric) : AnyMetric{Metric::win_rate};
  } catch (const BadValue& bad) {
    throw InputError(std::string{"--metric: "} + bad.what(), bad.hint);
  }
}

// The first of some ways to change the scenario that loads, or else the first one's error.
struct Loaded {
  std::unique_ptr<Trial> trial;
  Overrides changes;
  std::string problem;
};

class Ranker {
 public:
  Ranker(const RankQuestion& question, const Facilities& facilities)
      : question_(question),
        facilities_(facilities),
        scenario_(question.setup.build(facilities.library)),
        recorded_(metric_asked(question, scenario_)) {
    ranking_.title = scenario_.title.empty() ? question.setup.document.path.filename().string() : scenario_.title;
    ranking_.kind = question.kind;
    ranking_.seat = seat_called(scenario_.stage, question.holder);
    ranking_.looks = looks_for(question, scenario_);
    ranking_.no_contest = why_no_contest(scenario_);
    add_version(std::make_unique<Trial>(facilities, question.setup, recorded_));
  }

  Ranking run() {
    require_samples();
    question_.kind == RankKind::numbers ? enter_numbers() : enter_candidates();
    if (ranking_.entries.empty())
      throw InputError("there is nothing to rank", ranking_.left_out.empty() ? "" : ranking_.left_out.front());
    if (question_.build > std::ssize(candidates_))
      throw InputError(fmt::format("--build {} needs at least that many to choose from", question_.build));
    choose_metric();
    if (question_.policy_tries > 0) search_policies();
    enter_stacks();
    stamp();
    run_race(ranking_, [this](const auto& versions, std::int64_t fights) { play(versions, fights); });
    if (question_.wants_pairs) test_pairs();
    if (question_.build > 0) {
      Judge judge = judge_of(question_.setup);
      ranking_.build.push_back(
          search_builds(judge, candidates_, static_cast<std::size_t>(question_.build), question_.effort.shard));
    }
    return std::move(ranking_);
  }

 private:
  void for_each_index(std::size_t count, const std::function<void(std::size_t)>& work) const {
    parallel_for(count, facilities_.workers.jobs, [&](std::size_t index, std::size_t /*worker*/) { work(index); });
  }

  [[nodiscard]] Loaded load(const std::vector<Overrides>& ways) const {
    std::string problem;
    for (const Overrides& way : ways) {
      try {
        return {std::make_unique<Trial>(facilities_, question_.setup.with(way), recorded_), way};
      } catch (const InputError& error) {
        if (problem.empty()) problem = gist_of(error);
      }
    }
    return {.problem = problem};
  }

  // Two that come to the same scenario are one version.
  std::uint32_t add_version(std::unique_ptr<Trial> trial) {
    const auto [known, is_new] = version_by_hash_.emplace(trial->hash, static_cast<std::uint32_t>(trials_.size()));
    if (!is_new) return known->second;
    ranking_.versions.push_back({trial->arguments, trial->has_dice});
    trials_.push_back(std::move(trial));
    return known->second;
  }

  void play(const std::vector<std::size_t>& versions, std::int64_t fights) {
    for_each_index(versions.size(), [&](std::size_t place) {
      ranking_.versions[versions[place]].fights = trials_[versions[place]]->first(fights);
    });
  }

  void require_samples() {
    const Series fights = trials_.front()->first(1);
    const auto has_one = [](const Series& some) {
      return std::ranges::count(some, 0, &FightRecord::weight) < std::ssize(some);
    };
    const std::int64_t enough = std::min<std::int64_t>(ranking_.looks.most, 256);
    if (has_one(fights) || has_one(trials_.front()->first(enough))) return;
    std::string cause = no_samples_warning(recorded_).text;
    cause.pop_back();
    throw InputError(fmt::format("in {} as written, {}", counted(enough, "fight"), cause),
                     "nothing can be compared with that, so choose another --metric");
  }

  void enter_candidates() {
    const Stage& stage = scenario_.stage;
    std::vector<Candidate> all;
    if (question_.kind == RankKind::passives) all = passives_to_rank(stage, question_.names, ranking_.seat);
    if (question_.kind == RankKind::kits) all = kits_to_rank(stage, question_.names, ranking_.seat);
    if (question_.kind == RankKind::party) all = allies_to_rank(stage);
    std::vector<Loaded> loaded(all.size());
    for_each_index(all.size(), [&](std::size_t index) { loaded[index] = load(all[index].ways); });
    for (std::size_t index = 0; index < all.size(); ++index) {
      Candidate& candidate = all[index];
      if (!loaded[index].trial) {
        if (candidate.is_named)
          throw InputError(ticked(candidate.name) + " does not fit here: " + loaded[index].problem);
        ranking_.left_out.push_back(ticked(candidate.name) + ": " + loaded[index].problem);
        continue;
      }
      RankEntry& entry = ranking_.entries.emplace_back(RankEntry{candidate.name});
      (question_.kind == RankKind::party ? entry.minus : entry.plus) = add_version(std::move(loaded[index].trial));
      candidate.ways = {loaded[index].changes};
      candidates_.push_back(std::move(candidate));
    }
  }

  void enter_numbers() {
    const std::vector<WrittenNumber> numbers =
        numbers_to_rank(question_.setup, scenario_, question_.names, facilities_.library);
    std::vector<Loaded> loaded(numbers.size() * 2);
    for_each_index(loaded.size(), [&](std::size_t index) {
      const WrittenNumber& number = numbers[index / 2];
      std::vector<Overrides> ways;
      for (const std::string& value : nudged_values(number, index % 2 == 0 ? -1 : 1, scenario_.stage.rules.decimals))
        ways.push_back({made_override(number.path, value)});
      loaded[index] = load(ways);
    });
    std::vector<std::string> too_small;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      Loaded& down = loaded[index * 2];
      Loaded& up = loaded[index * 2 + 1];
      const WrittenNumber& number = numbers[index];
      if (!down.trial && !up.trial) {
        if (number.is_named) throw InputError(ticked(number.path) + " cannot be moved either way: " + up.problem);
        if (number_in_text(number.text.substr(0, number.text.find("..")))) too_small.push_back(number.path);
        continue;
      }
      RankEntry& entry = ranking_.entries.emplace_back(RankEntry{.name = number.path, .written = number.text});
      enter_nudge(down, entry.down, entry.minus);
      enter_nudge(up, entry.up, entry.plus);
    }
    if (too_small.empty()) return;
    ranking_.left_out.push_back(some_of(too_small, 5) +
                                ": too small to move by a tenth. Name a whole path to move it by one step");
  }

  void enter_nudge(Loaded& loaded, std::string& value, std::uint32_t& version) {
    if (!loaded.trial) return;
    value = loaded.changes.front().value_text();
    version = add_version(std::move(loaded.trial));
  }

  // It cannot if the player and most versions win nearly always, or if hardly any ever wins.
  bool can_win_rate_tell() {
    constexpr double kRarely = 0.05;
    const std::int64_t fights = ranking_.looks.first;
    const double as_written = share_won(trials_.front()->first(std::min(fights * 4, ranking_.looks.most)));
    if (as_written > kRarely && as_written < 1 - kRarely) return true;
    std::vector<double> rates(trials_.size());
    for_each_index(rates.size(), [&](std::size_t index) { rates[index] = share_won(trials_[index]->first(fights)); });
    if (as_written <= kRarely) return std::ranges::max(rates) > 4 * kRarely;
    return std::ranges::count_if(rates, [](double rate) { return rate < 1 - 2 * kRarely; }) * 4 > std::ssize(rates);
  }

  void choose_metric() {
    ranking_.replaces_win_rate = !question_.metric && !can_win_rate_tell();
    gauge_ = gauge_for(scenario_, ranking_.replaces_win_rate ? AnyMetric{Metric::overall_dps} : recorded_);
    ranking_.metric = name_of(gauge_.metric);
    ranking_.lower_is_better = gauge_.lower_is_better;
  }

  [[nodiscard]] Judge judge_of(const Setup& setup) const {
    return {facilities_, {setup}, gauge_, fights_for_search(scenario_, question_.effort.fights)};
  }

  // The search has dice of its own, so that no policy is ranked on the fights that chose it.
  void search_policies() {
    ranking_.is_at_its_best = true;
    for (std::size_t index = 0; index < candidates_.size(); ++index) {
      Overrides changes = candidates_[index].ways.front();
      Setup apart = question_.setup.with(changes);
      apart.options.seed = scenario_.stage.seed + 1;
      Judge judge = judge_of(apart);
      changes.push_back(best_policy_for(judge, candidates_[index].seat, question_.policy_tries));
      ranking_.entries[index].plus =
          add_version(std::make_unique<Trial>(facilities_, question_.setup.with(changes), recorded_));
    }
  }

  void enter_stacks() {
    const std::size_t points = question_.stacks.size();
    std::vector<std::unique_ptr<Trial>> trials(candidates_.size() * points);
    for_each_index(trials.size(), [&](std::size_t index) {
      const Overrides changes = candidates_[index / points].with_stacks(question_.stacks[index % points]);
      trials[index] = std::make_unique<Trial>(facilities_, question_.setup.with(changes), recorded_);
    });
    for (std::size_t index = 0; index < trials.size(); ++index) {
      ranking_.entries.push_back({.name = candidates_[index / points].name,
                                  .plus = add_version(std::move(trials[index])),
                                  .stacks = question_.stacks[index % points]});
    }
  }

  void stamp() {
    Hasher hasher;
    hasher.add(fingerprint_of(scenario_));
    for (const std::unique_ptr<Trial>& trial : trials_) hasher.add(trial->hash);
    hasher.add(ranking_.entries);
    hasher.add(ranking_.metric);
    hasher.add(ranking_.looks);
    hasher.add(std::array<std::int64_t, 2>{question_.wants_pairs ? 1 : 0, question_.build});
    ranking_.stamp = Stamp::of(hasher.digest(), question_.effort.shard);
  }

  void test_pairs() {
    std::vector<RankedPair>& pairs = ranking_.pairs;
    std::size_t count = 0;
    for (std::uint32_t first = 0; first < candidates_.size(); ++first) {
      for (std::uint32_t second = first + 1; second < candidates_.size(); ++second) {
        if (ranking_.stamp.takes(count++)) pairs.push_back({first, second});
      }
    }
    for_each_index(pairs.size(), [&](std::size_t index) {
      RankedPair& pair = pairs[index];
      Trial both{facilities_,
                 question_.setup.with(candidates_[pair.first].ways.front()).with(candidates_[pair.second].ways.front()),
                 recorded_};
      const auto alone = [&](std::size_t entry) -> Trial& { return *trials_[ranking_.entries[entry].plus]; };
      test_pair(ranking_, {*trials_.front(), alone(pair.first), alone(pair.second), both},
                static_cast<std::int64_t>(count), pair);
    });
  }

  const RankQuestion& question_;
  const Facilities& facilities_;
  Scenario scenario_;
  AnyMetric recorded_;  // The win rate's fights serve for `overall_dps` too.
  Gauge gauge_;
  Ranking ranking_;
  std::vector<std::unique_ptr<Trial>> trials_;  // For each version.
  std::map<std::uint64_t, std::uint32_t> version_by_hash_;
  std::vector<Candidate> candidates_;  // For each of the first entries.
};

}  // namespace

Ranking rank(const RankQuestion& question, const Facilities& facilities) { return Ranker{question, facilities}.run(); }

}  // namespace spar
