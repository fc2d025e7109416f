// All that has happened in an arcade. A match keeps what it earned, so a later change of the rules takes nothing away.
#pragma once

#include "roster/facts.hpp"

namespace spar {

constexpr std::size_t kMostMatches = 1'000'000;
constexpr std::int32_t kLastDay = 1'000'000;

// One character's part in a match. Everything is named by its id.
struct Showing {
  std::string character;
  MatchResult result = MatchResult::draw;
  std::int32_t score = 0;
  std::int32_t xp = 0;
  std::vector<std::string> achievements;
  SPAR_FIELDS(Showing, character, result, score, xp, achievements);
};

// Its place in the career is its fight number.
struct Match {
  std::int32_t day = 1;
  std::string game;
  std::vector<Showing> showings;
  SPAR_FIELDS(Match, day, game, showings);
};

SPAR_ENUM(ChallengeStatus, open, accepted, declined, expired);

struct Challenge {
  std::string from;
  std::string to;
  std::string game;
  std::int32_t day = 1;
  ChallengeStatus status = ChallengeStatus::open;
  SPAR_FIELDS(Challenge, from, to, game, day, status);
};

struct PickedEmoji {
  std::string character;
  std::string emoji;
  SPAR_FIELDS(PickedEmoji, character, emoji);
};

struct Career {
  std::string roster;  // A path from the career file's folder; empty for the built-in one.
  std::int32_t day = 1;
  std::vector<Match> matches;
  std::vector<Challenge> challenges;  // Numbered from 1.
  std::vector<PickedEmoji> emoji;
  SPAR_FIELDS(Career, roster, day, matches, challenges, emoji);
};

constexpr std::int32_t week_of(std::int32_t day) { return (day - 1) / 7 + 1; }

}  // namespace spar
