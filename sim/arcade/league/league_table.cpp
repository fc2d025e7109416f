#include "league/league_table.hpp"

#include <cmath>
#include <numbers>

#include "league/ratings.hpp"

namespace spar {
namespace {

void add_meeting(Meeting& meeting, const Meeting& more) {
  meeting.wins += more.wins;
  meeting.losses += more.losses;
  meeting.draws += more.draws;
  if (meeting.replay.empty()) meeting.replay = more.replay;
}

Meeting meeting_of(const League& league, const Pairing& pairing) {
  const auto count = [&](Outcome outcome) { return pairing.outcomes[index_of(outcome)].count; };
  const Bin usual = std::ranges::max(pairing.outcomes, {}, &Bin::count);
  return {count(Outcome::win), count(Outcome::loss), count(Outcome::draw) + count(Outcome::undecided),
          league.replay(pairing, usual.first.fight), pairing.second < 0};
}

// With no cells if none of the games has two seats.
Matrix matrix_of(const League& league, std::optional<std::size_t> game) {
  Matrix matrix{.game = game ? league.games[*game].id : "", .title = game ? league.games[*game].shown() : "Matchups"};
  for (const Pairing& pairing : league.pairings) {
    if (pairing.second < 0 || (game && *game != static_cast<std::size_t>(pairing.game))) continue;
    matrix.cells.resize(league.characters.size(), std::vector<Meeting>(league.characters.size()));
    const auto first = static_cast<std::size_t>(pairing.first);
    const auto second = static_cast<std::size_t>(pairing.second);
    const Meeting meeting = meeting_of(league, pairing);
    add_meeting(matrix.cells[first][second], meeting);
    if (first != second) add_meeting(matrix.cells[second][first], {meeting.losses, meeting.wins, meeting.draws});
  }
  return matrix;
}

// One more draw for each pair keeps a character finite who never wins, or never loses.
std::vector<double> strengths_in(const Matrix& matrix) {
  std::vector<std::vector<double>> points;
  for (const std::vector<Meeting>& row : matrix.cells) {
    points.emplace_back();
    for (const Meeting& met : row) points.back().push_back(static_cast<double>(2 * met.wins + met.draws + 1) / 2);
  }
  return log_strengths(points);
}

void judge_kit(const League& league, const Matrix& matrix, Placing& placing) {
  std::vector<Estimate> shares;
  const std::string& kit = league.characters[placing.character].kit;
  for (std::size_t row = 0; row < matrix.cells.size(); ++row) {
    for (std::size_t column = 0; column < matrix.cells.size(); ++column) {
      if (league.characters[row].kit == kit && league.characters[column].kit != kit)
        shares.push_back(matrix.cells[row][column].share());
    }
  }
  placing.is_dominant = !shares.empty() && std::ranges::min(shares, {}, &Estimate::low).low > 0.5;
  placing.is_dominated = !shares.empty() && std::ranges::max(shares, {}, &Estimate::high).high < 0.5;
}

std::vector<Placing> placings_in(const League& league, const Matrix& matrix) {
  const std::vector<double> strengths = strengths_in(matrix);
  std::vector<Placing> placings;
  for (std::size_t row = 0; row < strengths.size() && strengths.size() > 1; ++row) {
    Placing placing{.character = row, .rating = std::llround(1500 + 400 * strengths[row] / std::numbers::ln10)};
    for (std::size_t column = 0; column < strengths.size(); ++column) {
      if (column != row) add_meeting(placing.overall, matrix.cells[row][column]);
    }
    judge_kit(league, matrix, placing);
    placings.push_back(placing);
  }
  std::ranges::sort(placings, {}, [](const Placing& each) { return std::pair{-each.rating, each.character}; });
  return placings;
}

}  // namespace

Estimate Meeting::share() const {
  const std::int64_t trials = std::max<std::int64_t>(fights(), 1);
  return wilson_estimate_of(static_cast<double>(2 * wins + (is_alone ? 0 : draws)) / static_cast<double>(2 * trials),
                            trials);
}

std::vector<GameMetric> game_metrics_of(const League& league) {
  std::vector<GameMetric> rows;
  std::vector<std::vector<OwnTotals>> sums;
  for (const Pairing& pairing : league.pairings) {
    const auto game = static_cast<std::size_t>(pairing.game);
    for (const OwnTotals& own : pairing.metrics) {
      const auto is_same = [&](const GameMetric& row) { return row.game == game && row.name == own.name; };
      const auto place = static_cast<std::size_t>(std::ranges::find_if(rows, is_same) - rows.begin());
      if (place == rows.size()) {
        rows.push_back({game, own.name});
        sums.emplace_back(league.characters.size());
      }
      sums[place][static_cast<std::size_t>(pairing.first)].merge(own);
    }
  }
  for (std::size_t place = 0; place < rows.size(); ++place) {
    for (const OwnTotals& sum : sums[place]) {
      std::optional<Estimate>& cell = rows[place].by_character.emplace_back();
      if (const std::optional<Evidence> evidence = sum.evidence(true))
        cell = mean_estimate(*evidence).divided_by(kOwnScale);
    }
  }
  return rows;
}

LeagueTable table_of(const League& league) {
  LeagueTable table;
  for (std::size_t game = 0; game < league.games.size(); ++game) {
    if (Matrix matrix = matrix_of(league, game); !matrix.cells.empty()) table.matrices.push_back(std::move(matrix));
  }
  if (table.matrices.size() > 1) table.matrices.insert(table.matrices.begin(), matrix_of(league, std::nullopt));
  if (!table.matrices.empty()) table.placings = placings_in(league, table.matrices.front());
  for (const Pairing& pairing : league.pairings) {
    if (pairing.second < 0)
      table.solos.push_back({static_cast<std::size_t>(pairing.game), static_cast<std::size_t>(pairing.first),
                             meeting_of(league, pairing)});
  }
  return table;
}

}  // namespace spar
