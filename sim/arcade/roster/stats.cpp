#include "roster/stats.hpp"

#include <fmt/format.h>

namespace spar {

void Scoreline::add(MatchResult result) {
  wins += result == MatchResult::win ? 1 : 0;
  losses += result == MatchResult::loss ? 1 : 0;
  draws += result == MatchResult::draw ? 1 : 0;
}

std::string to_text(const Scoreline& line) { return fmt::format("{}-{}-{}", line.wins, line.losses, line.draws); }

void Stats::add(const std::string& game, const Showing& showing, const std::string& opponent) {
  line.add(showing.result);
  streak = showing.result == MatchResult::win ? streak + 1 : 0;
  best_streak = std::max(best_streak, streak);
  xp += showing.xp;
  achievements.insert(achievements.end(), showing.achievements.begin(), showing.achievements.end());
  GameStats& there = games[game];
  there.best = there.line.games() == 0 ? showing.score : std::max(there.best, showing.score);
  there.line.add(showing.result);
  if (!opponent.empty()) versus[opponent][game].add(showing.result);
  last_lost = showing.result == MatchResult::loss ? game : "";
}

CareerFacts Stats::facts(const Roster& roster) const {
  return {line.games(), line.wins, line.losses, line.draws, streak, best_streak, xp, roster.level_at(xp)};
}

std::optional<std::int32_t> Stats::best_in(const std::string& game) const {
  const auto there = games.find(game);
  return there == games.end() ? std::nullopt : std::optional{there->second.best};
}

Scoreline Stats::against(const std::string& opponent, const std::string& game) const {
  const auto met = versus.find(opponent);
  return met != versus.end() && met->second.contains(game) ? met->second.at(game) : Scoreline{};
}

Showing credit(const Roster& roster, ContenderId contender, const Facts& facts, const std::string& opponent,
               Stats& stats) {
  Showing showing{.character = roster.contenders[contender].name,
                  .result = facts.result,
                  .score = facts.score,
                  .xp = roster.xp.game + (facts.result == MatchResult::win ? roster.xp.win : 0)};
  stats.add(roster.games[{facts.game}].name, showing, opponent);
  for (const Achievement& achievement : roster.achievements) {
    if (std::ranges::count(stats.achievements, achievement.name) > 0 ||
        value_of(achievement.when, facts, stats.facts(roster)) == 0)
      continue;
    stats.achievements.push_back(achievement.name);
    showing.achievements.push_back(achievement.name);
  }
  return showing;
}

}  // namespace spar
