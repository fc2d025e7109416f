#include "rank/race.hpp"

#include <cmath>
#include <set>

namespace spar {
namespace {

// Shares of the metric, or for the win rate wholes. A synergy under the first is not worth flagging, and one over the
// second must not be missed.
constexpr double kLeastSynergy = 0.005;
constexpr double kBrokenSynergy = 0.1;

struct RaceStanding {
  std::int64_t fights = 0;
  std::optional<Estimate> difference;  // None for a point on a curve, which does not race.
  bool is_in_doubt = false;            // It seems to differ from the fight as written, but that could be chance.
};

// Two entries are compared on the same fights, so all that they have in common cancels.
class Leaders {
 public:
  Leaders(const Ranking& ranking, const std::vector<RaceStanding>& standings)
      : ranking_(ranking), standings_(standings) {
    for (std::size_t entry = 0; entry < standings.size(); ++entry) {
      if (standings[entry].difference) best_.push_back(entry);
    }
    std::ranges::stable_sort(best_, {}, [&](std::size_t entry) { return -worth_of(entry); });
  }

  // Whether at least `top` others are clearly worth more.
  [[nodiscard]] bool shut_out(std::size_t entry) const {
    const std::int64_t top = ranking_.looks.top;
    const std::int64_t ahead = std::min<std::int64_t>(std::ranges::find(best_, entry) - best_.begin(), 2 * top);
    if (!standings_[entry].difference || ahead < top) return false;
    return std::count_if(best_.begin(), best_.begin() + ahead, [&](std::size_t each) { return leads(each, entry); }) >=
           top;
  }

 private:
  [[nodiscard]] double mean_of(std::size_t entry) const {
    return standings_[entry].difference.value_or(Estimate{}).mean;
  }
  [[nodiscard]] double worth_of(std::size_t entry) const { return ranking_.worth_of({mean_of(entry)}).mean; }

  [[nodiscard]] bool leads(std::size_t leader, std::size_t other) const {
    constexpr std::int64_t kCaution = 2;  // A 97.5% interval, since the leaders were picked for looking good.
    const std::int64_t fights = std::min(standings_[leader].fights, standings_[other].fights);
    std::vector<SignedSeries> versions;
    bool has_dice = false;
    for (const std::size_t index : {leader, other}) {
      const RankEntry& entry = ranking_.entries[index];
      const double sign = (index == leader) != ranking_.is_turned(mean_of(index)) ? 1 : -1;
      versions.push_back({sign, ranking_.first_fights(entry.plus, fights)});
      versions.push_back({-sign, ranking_.first_fights(entry.minus, fights)});
      has_dice = has_dice || ranking_.versions[entry.plus].has_dice || ranking_.versions[entry.minus].has_dice;
    }
    const std::optional<Contrast> lead = contrast_of(metric_called(ranking_.metric), versions, has_dice);
    return lead && lead->mean > 0 && is_clear(lead->estimate(kCaution));
  }

  const Ranking& ranking_;
  const std::vector<RaceStanding>& standings_;
  std::vector<std::size_t> best_;
};

// A metric that only some fights have gets a few looks in which to show up.
bool is_hopeless(const Looks& looks, std::int64_t fights) { return fights >= looks.first * 8; }

std::vector<std::size_t> versions_in(const Ranking& ranking, const std::vector<std::size_t>& entries) {
  std::set<std::size_t> versions{kAsWritten};
  for (const std::size_t entry : entries) versions.insert({ranking.entries[entry].plus, ranking.entries[entry].minus});
  return {versions.begin(), versions.end()};
}

std::int64_t count_of_looks(const Looks& looks) {
  std::int64_t count = 1;
  for (std::int64_t fights = looks.first; fights < looks.most; fights = looks.after(fights)) ++count;
  return count;
}

// Each pair gets its share of ten full batches. Past that it goes on only while it may be broken, or looks suspicious.
bool needs_more(const Looks& looks, const Contrast& synergy, bool is_significant, std::int64_t pairs) {
  const Estimate estimate = synergy.estimate();
  const double largest = std::abs(estimate.mean) + estimate.half_width();
  const bool has_had_its_share = synergy.fights * pairs >= looks.most * 10;
  if (synergy.is_certain) return false;
  if (is_significant)
    return !looks.is_close_enough(synergy) &&
           !(has_had_its_share && estimate.half_width() * 4 <= std::abs(estimate.mean));
  if (is_clear(estimate) && largest >= synergy.size * kLeastSynergy) return true;
  return !looks.is_close_enough(synergy) && !(has_had_its_share && largest < synergy.size * kBrokenSynergy);
}

}  // namespace

std::vector<std::int64_t> run_race(const Ranking& ranking, const PlayVersions& play) {
  const Looks& looks = ranking.looks;
  const std::int64_t ranked = std::ranges::count(ranking.entries, 0, &RankEntry::stacks);
  std::vector<RaceStanding> standings(ranking.entries.size());
  std::vector<std::size_t> running;
  for (std::size_t entry = 0; entry < ranking.entries.size(); ++entry) {
    if (ranking.stamp.takes(entry)) running.push_back(entry);
  }
  for (std::int64_t fights = looks.first; !running.empty(); fights = looks.after(fights)) {
    if (play) play(versions_in(ranking, running), fights);
    std::erase_if(running, [&](std::size_t index) {
      const RankEntry& entry = ranking.entries[index];
      const std::optional<Contrast> contrast = ranking.difference(entry.plus, entry.minus, fights);
      standings[index] = {fights};
      if (!contrast) return fights == looks.most || is_hopeless(looks, fights);
      const Estimate difference = contrast->estimate();
      standings[index] = {contrast->fights, entry.stacks == 0 ? std::optional{difference} : std::nullopt,
                          is_clear(difference) && !is_clear(contrast->estimate(ranked))};
      return fights == looks.most || looks.is_close_enough(*contrast);
    });
    if (ranking.stamp.shards > 1) continue;
    // One that seems to do harm is played until that is settled.
    const Leaders leaders{ranking, standings};
    std::erase_if(running, [&](std::size_t index) {
      const RaceStanding& standing = standings[index];
      const bool may_harm = standing.is_in_doubt && ranking.worth_of(standing.difference.value_or(Estimate{})).mean < 0;
      return !may_harm && leaders.shut_out(index);
    });
  }
  std::vector<std::int64_t> judged_on;
  for (const RaceStanding& standing : standings) judged_on.push_back(standing.fights);
  return judged_on;
}

void test_pair(const Ranking& ranking, const PairTrials& trials, std::int64_t pairs, RankedPair& pair) {
  const Looks& looks = ranking.looks;
  const Metric metric = metric_called(ranking.metric);
  const bool has_dice =
      trials.neither.has_dice || trials.first.has_dice || trials.second.has_dice || trials.both.has_dice;
  // Every look at every pair is one more chance to be fooled.
  const std::int64_t comparisons = pairs * count_of_looks(looks);
  for (pair.fights = looks.first; true; pair.fights = looks.after(pair.fights)) {
    const std::array played{trials.both.first(pair.fights), trials.first.first(pair.fights),
                            trials.second.first(pair.fights), trials.neither.first(pair.fights)};
    const std::optional<Contrast> synergy =
        contrast_of(metric, {{1, played[0]}, {-1, played[1]}, {-1, played[2]}, {1, played[3]}}, has_dice);
    const std::optional<Contrast> together = contrast_of(metric, {{1, played[0]}, {-1, played[3]}}, has_dice);
    if (!synergy || !together) {
      if (pair.fights == looks.most || is_hopeless(looks, pair.fights)) return;
      continue;
    }
    pair.synergy = StoredEstimate::of(synergy->estimate());
    pair.together = StoredEstimate::of(together->estimate());
    pair.is_significant =
        is_clear(synergy->estimate(comparisons)) && std::abs(synergy->mean) >= synergy->size * kLeastSynergy;
    pair.replay = replay_command(trials.both.arguments, synergy->example);
    if (pair.fights == looks.most || !needs_more(looks, *synergy, pair.is_significant, pairs)) return;
  }
}

}  // namespace spar
