// What follows from a career: the weekly leaderboard, head-to-head records and recommendations.
#pragma once

#include "roster/arcade.hpp"

namespace spar {

struct Rank {
  std::string character;
  std::int64_t xp = 0;
  std::int64_t wins = 0;
  std::int64_t score = 0;
};

// Those who played that week, by the XP that they earned in it, then wins, then total score, then id.
// The first is the week's champion.
std::vector<Rank> leaderboard(const Career& career, std::int32_t week);

struct Rivalry {
  std::string first;
  std::string second;
  std::string game;
  Scoreline line;  // From the side of the first, who is not behind.
};

// The most played first.
std::vector<Rivalry> rivalries(const Arcade& arcade);

struct Recommendation {
  GameId game;
  std::string line;

  bool operator==(const Recommendation&) const = default;
};

// The game that it has just lost; else its favourite, unless it mostly loses there and does better at another.
Recommendation recommendation_of(const Arcade& arcade, ContenderId contender);

}  // namespace spar
