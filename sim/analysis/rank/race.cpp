#include "rank/race.hpp"

#include <cmath>
#include <limits>
#include <set>

namespace spar {
namespace {

// Shares of the metric, or for the win rate wholes. A synergy under the first is not worth flagging, and one over the
// second must not be missed.
constexpr double kLeastSynergy = 0.005;
constexpr double kBrokenSynergy = 0.1;

// What at least `top` entries are clearly worth.
double bar_among(const std::vector<std::optional<Estimate>>& worths, std::int64_t top) {
  std::vector<double> lows;
  for (const std::optional<Estimate>& worth : worths) {
    if (worth && worth->has_interval) lows.push_back(worth->low);
  }
  std::ranges::sort(lows, std::greater{});
  return std::ssize(lows) < top ? std::numeric_limits<double>::lowest() : lows[static_cast<std::size_t>(top - 1)];
}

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
  std::vector<std::int64_t> judged_on(ranking.entries.size());
  std::vector<std::optional<Estimate>> worths(ranking.entries.size());
  // One that seems to differ is played until that is settled, so that a harmful one is called so.
  std::vector<bool> is_in_doubt(ranking.entries.size());
  const std::int64_t ranked = std::ranges::count(ranking.entries, 0, &RankEntry::stacks);
  std::vector<std::size_t> running;
  for (std::size_t entry = 0; entry < ranking.entries.size(); ++entry) {
    if (ranking.stamp.takes(entry)) running.push_back(entry);
  }
  for (std::int64_t fights = looks.first; !running.empty(); fights = looks.after(fights)) {
    if (play) play(versions_in(ranking, running), fights);
    std::erase_if(running, [&](std::size_t index) {
      const RankEntry& entry = ranking.entries[index];
      const std::optional<Contrast> contrast = ranking.difference(entry.plus, entry.minus, fights);
      judged_on[index] = contrast ? contrast->fights : fights;
      if (contrast && entry.stacks == 0) worths[index] = ranking.worth_of(contrast->estimate());
      is_in_doubt[index] = contrast && is_clear(contrast->estimate()) && !is_clear(contrast->estimate(ranked));
      return fights == looks.most || (contrast ? looks.is_close_enough(*contrast) : is_hopeless(looks, fights));
    });
    if (ranking.stamp.shards > 1) continue;
    const double bar = bar_among(worths, looks.top);
    std::erase_if(running, [&](std::size_t index) {
      const std::optional<Estimate>& worth = worths[index];
      return worth && worth->high < bar && !is_in_doubt[index];
    });
  }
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
