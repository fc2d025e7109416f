// What one character's matches add up to.
#pragma once

#include <map>

#include "roster/career.hpp"
#include "roster/roster.hpp"

namespace spar {

struct Scoreline {
  std::int64_t wins = 0;
  std::int64_t losses = 0;
  std::int64_t draws = 0;

  [[nodiscard]] std::int64_t games() const { return wins + losses + draws; }
  void add(MatchResult result);
};

// Such as `3-1-0`: wins, losses and draws.
std::string to_text(const Scoreline& line);

struct GameStats {
  Scoreline line;
  std::int32_t best = 0;
};

struct Stats {
  Scoreline line;
  std::int64_t streak = 0;  // Wins in a row; a draw ends it too.
  std::int64_t best_streak = 0;
  std::int64_t xp = 0;
  std::vector<std::string> achievements;
  std::map<std::string, GameStats> games;
  std::map<std::string, std::map<std::string, Scoreline>> versus;  // By opponent, then by game.
  std::string last_lost;                                           // The game of its latest match, if it lost that.

  // `opponent` is empty for a match played alone.
  void add(const std::string& game, const Showing& showing, const std::string& opponent);

  [[nodiscard]] CareerFacts facts(const Roster& roster) const;
  [[nodiscard]] std::optional<std::int32_t> best_in(const std::string& game) const;
  [[nodiscard]] Scoreline against(const std::string& opponent, const std::string& game) const;
};

// Adds the match to the stats, and returns what it earned.
Showing credit(const Roster& roster, ContenderId contender, const Facts& facts, const std::string& opponent,
               Stats& stats);

}  // namespace spar
