#include <cmath>

#include "league/league_table.hpp"
#include "roster/roster_loader.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

League league_of(const std::optional<std::string>& file, const LeagueSize& size) {
  RuleLibrary library;
  const Roster roster = load_roster(file, {}, library);
  League league = plan_league(roster, {}, size, {});
  play_league(league, roster, library, {.jobs = 2});
  return league;
}

TEST(League, MirrorMatchesOfTheBuiltInRosterAreEven) {
  const LeagueTable table = table_of(league_of({}, {.fights = 500, .careers = 0}));
  const Matrix& all = table.matrices.front();
  ASSERT_EQ(all.cells.size(), 4U);
  for (std::size_t row = 0; row < all.cells.size(); ++row) {
    EXPECT_LT(all.cells[row][row].share().low, 0.5) << row;
    EXPECT_GT(all.cells[row][row].share().high, 0.5) << row;
    EXPECT_LT(all.cells[row][row].draws, 100) << "a mirror of draws is even by default";
  }
  for (const Placing& placing : table.placings) EXPECT_FALSE(placing.is_dominant || placing.is_dominated);
}

// The characters are heavy, light, sleeper and twin.
TEST(League, ARosterWithNoDiceGivesWhatTheRulesSay) {
  const League league =
      league_of(source_path("scenarios/arcade/clockwork.yaml"), {.fights = 50, .careers = 5, .career_games = 20});
  const LeagueTable table = table_of(league);
  const auto& cells = table.matrices.front().cells;
  EXPECT_EQ(cells[0][1].wins, 100);
  EXPECT_EQ(cells[1][2].losses, 100);
  EXPECT_EQ(cells[1][3].draws, 100);
  EXPECT_TRUE(table.placings[0].character == 0 && table.placings[0].is_dominant);
  EXPECT_TRUE(table.placings[1].character == 2 && !table.placings[1].is_dominant);
  EXPECT_EQ(table.placings[2].rating, table.placings[3].rating);
  EXPECT_TRUE(table.placings[3].is_dominated) << "it draws only with its own kit";

  // Heavy always wins, for 30 XP a game, and light never does, for 20.
  const auto games_needed = [&](std::size_t character, const std::string& id) {
    const Moments& games = league.pace[character][static_cast<std::size_t>(
        std::ranges::find(league.milestones, id, &Listing::id) - league.milestones.begin())];
    return games.count == 0 ? -1 : league.games_needed(games).mean;
  };
  EXPECT_EQ(games_needed(0, "level.2"), 4);
  EXPECT_EQ(games_needed(0, "level.4"), 10);
  EXPECT_EQ(games_needed(0, "streak"), 5);
  EXPECT_EQ(games_needed(1, "level.5"), 20);
  EXPECT_EQ(games_needed(1, "first_win"), -1);
}

TEST(League, FourHundredPointsOfRatingAreOddsOfTenToOne) {
  League league{
      .characters = {{.id = "a", .kit = "x"}, {.id = "b", .kit = "y"}}, .games = {{"game"}}, .pairings = {{0, 0, 1}}};
  league.pairings[0].outcomes[index_of(Outcome::win)].count = 1'000'000;
  league.pairings[0].outcomes[index_of(Outcome::loss)].count = 100'000;
  const std::vector<Placing> placings = table_of(league).placings;
  EXPECT_EQ(placings[0].rating, 1700);
  EXPECT_EQ(placings[1].rating, 1300);
  EXPECT_TRUE(placings[1].is_dominated);
}

// Each of five characters wins every fight against the later ones, except that `b` and `c` are even.
TEST(League, RatingsStayFiniteAndOrderedWhenAKitNeverWins) {
  for (const std::int64_t fights : {std::int64_t{1}, std::int64_t{1000}, kMostFights}) {
    League league{.characters = {{"a"}, {"b"}, {"c"}, {"d"}, {"e"}}, .games = {{"game"}}};
    for (std::int32_t first = 0; first < 5; ++first) {
      for (std::int32_t second = first + 1; second < 5; ++second) {
        league.pairings.push_back({0, first, second});
        league.pairings.back().outcomes[index_of(first == 1 && second == 2 ? Outcome::draw : Outcome::win)].count =
            fights;
      }
    }
    std::vector<std::int64_t> ratings(5);
    for (const Placing& placing : table_of(league).placings) ratings[placing.character] = placing.rating;
    EXPECT_TRUE(ratings[0] > ratings[1] && ratings[1] == ratings[2] && ratings[2] > ratings[3] &&
                ratings[3] > ratings[4])
        << fights;
    // The last scores half a point against each of the four others, and is expected to score only against `d`.
    if (fights > 1) {
      EXPECT_NEAR(static_cast<double>(ratings[3] - ratings[4]), 400 * std::log10(static_cast<double>(fights) / 2), 2);
    }
  }
}

}  // namespace
}  // namespace spar
