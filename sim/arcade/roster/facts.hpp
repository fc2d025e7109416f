// What a score's formula and an achievement's condition can see.
#pragma once

#include "core/base/fields.hpp"
#include "load/expression_parser.hpp"

namespace spar {

SPAR_ENUM(MatchResult, draw, win, loss);

// Of a side: the player's team, or all the NPCs that it had to beat.
SPAR_ENUM(SideFact, hp, max_hp, hp_percent, damage_taken, uses, hits);
using SideFacts = std::array<std::int64_t, kNames<SideFact>.size()>;

// One match, from one seat.
struct Facts {
  MatchResult result = MatchResult::draw;
  MatchResult fought = MatchResult::draw;  // It differs only where two take turns.
  Millis time;
  std::int64_t deficit = 0;  // The most points of `hp_percent` by which it was ever behind.
  SideFacts self{};
  SideFacts target{};
  std::int32_t game = 0;
  std::int32_t players = 1;
  std::int32_t score = 0;
};

// Counting the match at hand.
SPAR_ENUM(CareerFact, games, wins, losses, draws, streak, best_streak, xp, level);
using CareerFacts = std::array<std::int64_t, kNames<CareerFact>.size()>;

Vocabulary score_vocabulary();
Vocabulary achievement_vocabulary(const std::vector<std::string>& games);

std::int32_t value_of(const Expression& formula, const Facts& facts, const CareerFacts& career = {});

}  // namespace spar
