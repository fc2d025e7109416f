// What a whole league's fights say: who beats whom, ratings, and dominance.
#pragma once

#include "balance/statistics.hpp"
#include "league/league.hpp"

namespace spar {

// A timeout counts as a draw.
struct Meeting {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;
  std::string replay;  // The command for a fight that ends the usual way.
  bool is_alone = false;

  [[nodiscard]] std::int64_t fights() const { return wins + losses + draws; }

  // Of the points. A draw is half a point, but alone only a win counts.
  [[nodiscard]] Estimate share() const;
};

// Each row's character against each column's, from both seats. The diagonal is the first seat's, in a mirror match.
struct Matrix {
  std::string game;  // Empty for all the games together.
  std::string title;
  std::vector<std::vector<Meeting>> cells;
};

struct Placing {
  std::size_t character = 0;
  std::int64_t rating = 0;
  Meeting overall;
  bool is_dominant = false;  // Everyone with its kit beats everyone with another, beyond the interval.
  bool is_dominated = false;
};

struct Solo {
  std::size_t game = 0;
  std::size_t character = 0;
  Meeting meeting;
};

// One of the metrics that a game's scenario defines. For each character, it is of their fights in the first seat.
struct GameMetric {
  std::size_t game = 0;
  std::string name;
  std::vector<std::optional<Estimate>> by_character;
};

std::vector<GameMetric> game_metrics_of(const League& league);

struct LeagueTable {
  std::vector<Matrix> matrices;   // All the games with two seats, and then each if there are several.
  std::vector<Placing> placings;  // The best first.
  std::vector<Solo> solos;
};

LeagueTable table_of(const League& league);

}  // namespace spar
