#include "roster/standings.hpp"

namespace spar {

std::vector<Rank> leaderboard(const Career& career, std::int32_t week) {
  std::vector<Rank> ranks;
  for (const Match& match :
       std::ranges::equal_range(career.matches, week, {}, [](const Match& each) { return week_of(each.day); })) {
    for (const Showing& showing : match.showings) {
      const auto known = std::ranges::find(ranks, showing.character, &Rank::character);
      Rank& rank = known != ranks.end() ? *known : ranks.emplace_back(Rank{showing.character});
      rank.xp += showing.xp;
      rank.wins += showing.result == MatchResult::win ? 1 : 0;
      rank.score += showing.score;
    }
  }
  std::ranges::sort(ranks, {},
                    [](const Rank& rank) { return std::tuple{-rank.xp, -rank.wins, -rank.score, rank.character}; });
  return ranks;
}

std::vector<Rivalry> rivalries(const Arcade& arcade) {
  std::vector<Rivalry> all;
  for (const std::string& id : arcade.characters()) {
    for (const auto& [opponent, games] : arcade.stats_of(id).versus) {
      for (const auto& [game, line] : games) {
        if (line.wins > line.losses || (line.wins == line.losses && id < opponent))
          all.push_back({id, opponent, game, line});
      }
    }
  }
  std::ranges::sort(
      all, {}, [](const Rivalry& each) { return std::tuple{-each.line.games(), each.first, each.second, each.game}; });
  return all;
}

Recommendation recommendation_of(const Arcade& arcade, ContenderId contender) {
  const Roster& roster = arcade.roster();
  const Contender& who = roster.contenders[contender];
  const Stats& stats = arcade.stats_of(who.name);
  if (const GameId lost = roster.games.find(stats.last_lost)) return {lost, "I want another go at this."};

  const auto lead_in = [&](GameId game) {
    const auto there = stats.games.find(roster.games[game].name);
    return there == stats.games.end() ? 0 : there->second.line.wins - there->second.line.losses;
  };
  const GameId best = std::ranges::max(ids_by_name(roster.games), {}, lead_in);
  if (lead_in(who.favourite) >= std::min<std::int64_t>(lead_in(best), 0))
    return {who.favourite, printable(who.recommends)};
  return {best, stats.best_in(roster.games[best].name) ? "I do best at this one." : "Time to try this one."};
}

}  // namespace spar
