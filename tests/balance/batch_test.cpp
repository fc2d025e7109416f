#include "balance/batch.hpp"

#include "balance/scorekeeper.hpp"
#include "balance/summary.hpp"
#include "play/playback.hpp"
#include "run/run.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

constexpr std::string_view kJabsOnADummy = R"(
player: {mode: jab, policy: {priorities: [{use: jab}]}}
npcs: {dummy: {pos: [24, 0], passive: true}})";

constexpr std::string_view kBrawl = R"(
set: {abilities.*.hit_chance: 80%, abilities.jab.crit_chance: 20%}
player: {policy: average}
npcs: {guard: {pos: [150, 0], hostile: true, count: 3, spread: 90, damage: 5..15}})";

Tally tally_of(const Scenario& scenario, FightRange range, std::size_t jobs = 1) {
  return play_batch({&scenario, 1}, range, {.jobs = jobs}).sides.front();
}

Estimate estimate_of(const Scenario& scenario, Metric metric, FightRange range) {
  return summarise(tally_of(scenario, range)).estimate(metric).value_or(Estimate{});
}

TEST(Batch, TenJabsTakeNineCooldownsAndAWindup) {
  const Summary summary = summarise(tally_of(scenario_from(kJabsOnADummy), {0, 10}));
  EXPECT_EQ(summary.totals.count_of(Outcome::win), 10);
  EXPECT_EQ(summary.spread(Metric::time_to_kill).at(Landmark::min).value, 9 * 500 + 300);
  EXPECT_EQ(summary.spread(Metric::time_to_kill).at(Landmark::max).value, 9 * 500 + 300);
  EXPECT_EQ(summary.totals.idle[index_of(Idle::cooldown)], 10 * 9 * 200);
  EXPECT_EQ(summary.totals.abilities.front().damage.value(), 10 * 100);
}

// Twenty jabs on average. The standard deviation is 500 * sqrt(20) ms, so 100,000 fights pin the mean to 7 ms.
TEST(Batch, AtHalfTheHitChanceTheyTake9800OnAverage) {
  const Scenario scenario = scenario_from(kJabsOnADummy, {"abilities.jab.hit_chance=50%"});
  EXPECT_NEAR(estimate_of(scenario, Metric::time_to_kill, {0, 100'000}).mean, 19 * 500 + 300, 25);
}

TEST(Batch, IntervalsCoverAKnownAnswerWithoutBeingFarTooWide) {
  const Scenario timed = scenario_from(kJabsOnADummy, {"abilities.jab.hit_chance=50%"});
  const Scenario one_try =
      scenario_from(kJabsOnADummy, {"abilities.jab.hit_chance=30%", "npcs.dummy.hp=10", "duration=400ms"});
  int means_covered = 0;
  int rates_covered = 0;
  for (std::int64_t first = 0; first < 200'000; first += 200) {
    const Estimate time = estimate_of(timed, Metric::time_to_kill, {first, first + 200});
    const Estimate rate = estimate_of(one_try, Metric::win_rate, {first, first + 200});
    means_covered += time.low <= 9800 && time.high >= 9800 ? 1 : 0;
    rates_covered += rate.low <= 0.3 && rate.high >= 0.3 ? 1 : 0;
  }
  EXPECT_NEAR(means_covered, 965, 30);
  EXPECT_NEAR(rates_covered, 960, 25);
}

TEST(Batch, AnySplitOfTheWorkGivesTheSameSummary) {
  const Scenario scenario = scenario_from(kBrawl);
  const Summary whole = summarise(tally_of(scenario, {0, 1000}));
  EXPECT_TRUE(summarise(tally_of(scenario, {0, 1000}, 5)) == whole);
  Tally joined = tally_of(scenario, {701, 1000});
  joined.merge(tally_of(scenario, {0, 3}));
  joined.merge(tally_of(scenario, {3, 701}, 2));
  EXPECT_TRUE(summarise(joined) == whole);
}

TEST(Batch, AFightAloneEqualsThatFightInTheBatch) {
  const Scenario scenario = scenario_from(kBrawl);
  Scorekeeper alone{scenario, start_fight(scenario.stage, opening_state(scenario.stage))};
  for (std::int64_t fight = 0; fight < 200; ++fight) {
    Fight one = start_fight(scenario.stage, opening_state(scenario.stage, static_cast<std::uint64_t>(fight)));
    std::vector<Wound> wounds;
    one.wounds = &wounds;
    play_run(one, scenario);
    alone.add(one, readings_of(scenario.stage, one.state), fight);
  }
  Tally sorted;
  sorted.merge(alone.tally());
  EXPECT_TRUE(summarise(sorted) == summarise(tally_of(scenario, {0, 200}, 2)));
}

TEST(Batch, AnEndlessFightIsATimeoutWithNoTimeToKill) {
  const Summary summary = summarise(tally_of(scenario_from(kJabsOnADummy, {"abilities.jab.damage=0"}), {0, 5}));
  EXPECT_EQ(summary.totals.count_of(Outcome::undecided), 5);
  EXPECT_FALSE(summary.estimate(Metric::time_to_kill));
}

TEST(Batch, ACriticalChanceLeavesTheHitRollsAsTheyWere) {
  const auto hits = [](const std::string& chance) {
    const Scenario scenario = scenario_from(
        kJabsOnADummy, {"abilities.jab.hit_chance=50%", "npcs.dummy.hp=9999", "abilities.jab.crit_chance=" + chance});
    return tally_of(scenario, {0, 50}).totals.abilities.front().hits;
  };
  EXPECT_EQ(hits("0%"), hits("40%"));
}

TEST(Summary, AHistogramsBarsHoldTheValuesThatTheyStandFor) {
  std::array<Tally, 2> sides{};
  for (std::int64_t fight = 0; fight < 100; ++fight) {
    sides[0].metrics[index_of(Metric::time_to_kill)].add({3300 + 300 * fight, fight});
    sides[1].metrics[index_of(Metric::time_to_kill)].add({6000, fight});
  }
  const Spread wide = summarise(sides[0], Bars::kept, &sides[1]).spread(Metric::time_to_kill);
  const Spread narrow = summarise(sides[1], Bars::kept, sides.data()).spread(Metric::time_to_kill);
  for (const Spread& each : {wide, narrow})
    EXPECT_THAT((std::array{each.first_bar, each.bar_step, each.bar_width}), ElementsAre(3000, 300, 1500));
  EXPECT_EQ(wide.bars.front().count, 4);
  for (std::size_t bar = 1; bar + 1 < wide.bars.size(); ++bar) EXPECT_EQ(wide.bars[bar].count, 5);
  EXPECT_EQ(narrow.bars[2].count, 100);
}

TEST(Distribution, PercentilesAreNearestRankAndKeepTheirFight) {
  Distribution samples;
  for (std::int64_t fight = 0; fight < 200; ++fight) samples.add({.value = 100 - fight / 2, .fight = fight});
  EXPECT_TRUE(samples.at_rank(10) == (Sample{.value = 5, .fight = 190}));
  EXPECT_TRUE(samples.at_rank(11) == (Sample{.value = 6, .fight = 188}));
  EXPECT_TRUE(samples.max == (Sample{.value = 100, .fight = 0}));
}

TEST(Statistics, WilsonsIntervalMatchesTheFormulaWithAContinuityCorrection) {
  EXPECT_NEAR(wilson_estimate(81, 263).low, 0.2535, 1e-4);
  EXPECT_NEAR(wilson_estimate(81, 263).high, 0.3682, 1e-4);
  EXPECT_NEAR(wilson_estimate(0, 20).high, 0.2005, 1e-4);
}

}  // namespace
}  // namespace spar
