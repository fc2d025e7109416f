// Every kind of 95% interval holds the true value at least 93 times in 100. Each test records its lowest coverage.
#include <fmt/format.h>

#include <cmath>
#include <map>

#include "league/league_table.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

class Coverage : public ::testing::Test {
 protected:
  void TearDown() override { RecordProperty("lowest", std::to_string(lowest_) + ", " + where_); }

  void expect_enough(double coverage, const std::string& where) {
    EXPECT_GE(coverage, 0.93) << where;
    if (coverage < lowest_) where_ = where;
    lowest_ = std::min(lowest_, coverage);
  }

  // Sums the chance of each way for `trials` to fall into two counts and the rest, so it is exact.
  template <class EstimateOf>
  void expect_exactly_enough(int trials, double first, double second, double truth, const EstimateOf& estimate_of) {
    const auto log_term = [](int count, double chance) {
      double term = 0;
      for (int factor = 1; factor <= count; ++factor) term += std::log(chance / factor);
      return term;
    };
    double coverage = 0;
    for (int firsts = 0; firsts <= trials; ++firsts) {
      for (int seconds = 0; seconds <= (second > 0 ? trials - firsts : 0); ++seconds) {
        if (!holds(estimate_of(firsts, seconds), truth)) continue;
        coverage += std::exp(log_term(firsts, first) + log_term(seconds, second) +
                             log_term(trials - firsts - seconds, 1 - first - second) - log_term(trials, 1));
      }
    }
    expect_enough(coverage, fmt::format("{} trials with chances {} and {}", trials, first, second));
  }

  static bool holds(const Estimate& estimate, double truth) {
    constexpr double kRounding = 1e-9;
    return estimate.low <= truth + kRounding && estimate.high >= truth - kRounding;
  }

  // Of those that give an interval, if there are enough of them to judge by.
  void expect_enough_of(const std::vector<Estimate>& estimates, double truth, const std::string& where) {
    const auto claims = static_cast<double>(std::ranges::count(estimates, true, &Estimate::has_interval));
    const auto covers = [&](const Estimate& each) { return each.has_interval && holds(each, truth); };
    if (claims >= 100) expect_enough(static_cast<double>(std::ranges::count_if(estimates, covers)) / claims, where);
  }

 private:
  double lowest_ = 1;
  std::string where_;
};

TEST_F(Coverage, OfAWinRate) {
  for (const int fights : {1, 2, 3, 5, 10, 20, 40, 100}) {
    for (int step = 0; step < 65; ++step) {
      const double rare = 0.001 * std::pow(1.1, step);
      for (const double rate : {rare, 1 - rare})
        expect_exactly_enough(fights, rate, 0, rate, [&](int wins, int) { return wilson_estimate(wins, fights); });
    }
  }
}

constexpr std::array kChances{0.002, 0.01, 0.03, 0.1, 0.2, 0.3, 0.48, 0.7, 0.9, 0.98};

TEST_F(Coverage, OfALeaguesShare) {
  for (const int fights : {1, 2, 5, 10, 30}) {
    for (const double win : kChances) {
      for (const double draw : kChances) {
        if (win + draw > 0.999) continue;
        expect_exactly_enough(fights, win, draw, win + draw / 2,
                              [&](int wins, int draws) { return Meeting{wins, fights - wins - draws, draws}.share(); });
      }
    }
  }
}

// Both sides win the fights in which they do not differ.
Estimate paired_win_rate(int fights, int only_b_wins, int only_a_wins) {
  std::array<Moments, 2> wins{};
  Pairs pairs;
  for (int fight = 0; fight < fights; ++fight) {
    const int a = fight < only_b_wins ? 0 : 1;
    const int b = fights - fight <= only_a_wins ? 0 : 1;
    wins[0].add(a);
    wins[1].add(b);
    pairs.add(a, b);
  }
  const auto evidence = [](const Moments& side) {
    return evidence_on(Metric::win_rate, {}, side, 1).value_or(Evidence{});
  };
  return difference_estimate(evidence(wins[0]), evidence(wins[1]), covariance_of_means(wins[0], wins[1], pairs));
}

TEST_F(Coverage, OfADifferenceOfWinRates) {
  for (const int fights : {2, 3, 5, 10, 40}) {
    for (const double up : kChances) {
      for (const double down : kChances) {
        if (up + down > 0.999) continue;
        expect_exactly_enough(fights, up, down, up - down,
                              [&](int ups, int downs) { return paired_win_rate(fights, ups, downs); });
      }
    }
  }
}

TEST_F(Coverage, OfTheGamesThatACareerNeeds) {
  const League league;
  std::uint64_t draws = 0;
  for (const std::uint64_t one_in : {2U, 5U, 20U, 200U}) {
    for (const int careers : {3, 5, 20, 100}) {
      Moments all;
      std::vector<Estimate> estimates;
      for (int trial = 0; trial < 500; ++trial) {
        Moments needed;
        for (int career = 0; career < careers; ++career) {
          std::int64_t games = 1;
          while (games <= league.size.career_games && scramble(++draws * kGoldenRatio) % one_in != 0) ++games;
          if (games <= league.size.career_games) needed.add(games);
        }
        all.merge(needed);
        if (needed.count > 0) estimates.push_back(league.games_needed(needed));
      }
      expect_enough_of(estimates, evidence_of(all).mean, fmt::format("{} careers at 1 in {}", careers, one_in));
    }
  }
}

struct Contrast {
  const char* name;
  const char* file;
  std::vector<std::string> both;
  std::string only_b;
};

class CoverageInFights : public Coverage, public ::testing::WithParamInterface<Contrast> {};

// The truth is taken from all the small batches together.
TEST_P(CoverageInFights, OfEveryMeanAndDifference) {
  const std::string yaml = read_file(source_path("tests/fixtures/reports") / GetParam().file, kMebibyte);
  std::vector<std::string> of_b = GetParam().both;
  of_b.push_back(GetParam().only_b);
  const std::array sides{scenario_from(yaml, GetParam().both), scenario_from(yaml, of_b)};

  Batch all;
  std::map<std::tuple<std::int64_t, Metric, bool>, std::vector<Estimate>> estimates;
  std::int64_t played = 0;
  for (const std::int64_t fights : {2, 3, 5, 10, 40, 100}) {
    for (int trial = 0; trial < 400; ++trial, played += fights) {
      const Batch batch = play_batch(sides, {played, played + fights}, {});
      const Summary b = summarise(batch.sides.back(), Bars::dropped);
      for (const Metric metric : kMetrics) {
        if (const auto mean = b.estimate(metric)) estimates[{fights, metric, false}].push_back(*mean);
        if (const auto change = batch.difference(metric)) estimates[{fights, metric, true}].push_back(*change);
      }
      all.merge(batch);
    }
  }
  const Summary all_of_b = summarise(all.sides.back(), Bars::dropped);
  for (const auto& [key, found] : estimates) {
    const auto& [fights, metric, is_difference] = key;
    const auto truth = is_difference ? all.difference(metric) : all_of_b.estimate(metric);
    expect_enough_of(found, truth.value_or(Estimate{}).mean,
                     fmt::format("{}{} in {} fights", is_difference ? "B - A of " : "", name_of(metric), fights));
  }
}

INSTANTIATE_TEST_SUITE_P(
    Cases, CoverageInFights,
    ::testing::Values(
        Contrast{"RareLosses", "no-differing-pair.yaml", {}, "abilities.nuke.hit_chance=3%"},
        Contrast{
            "RareWins", "no-differing-pair.yaml", {"abilities.nuke.hit_chance=97%"}, "abilities.nuke.hit_chance=90%"},
        Contrast{
            "RareInstantKills", "mean-of-ratios.yaml", {"abilities.gun.windup=10ms"}, "abilities.gun.crit_chance=10%"},
        Contrast{"RareMisses",
                 "mean-of-ratios.yaml",
                 {"npcs.d.hp=10", "abilities.gun.windup=10ms"},
                 "abilities.gun.hit_chance=95%"},
        Contrast{"ALongTail", "timeouts.yaml", {"npcs.d.hp=10"}, "abilities.gun.hit_chance=20%"},
        Contrast{"Survivors", "survivors.yaml", {"npcs.foe.hp=30", "player.hp=50"}, "player.hp=30"}),
    [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace spar
