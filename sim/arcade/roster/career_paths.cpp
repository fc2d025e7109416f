#include "roster/career_paths.hpp"

#include <fmt/format.h>

#include "roster/standings.hpp"

namespace spar {
namespace {

void read_character(const Arcade& arcade, const std::string& id, std::vector<Reading>& readings) {
  const Roster& roster = arcade.roster();
  const Stats& stats = arcade.stats_of(id);
  const auto add = [&](std::string_view key, Value value) {
    readings.push_back({fmt::format("characters.{}.{}", id, key), std::move(value)});
  };
  const ContenderId contender = roster.contenders.find(id);
  add("name", text_value(contender ? roster.contenders[contender].label : id));
  add("emoji", text_value(arcade.emoji_of(id)));
  for (std::size_t index = 0; const std::int64_t fact : stats.facts(roster))
    add(kNames<CareerFact>[index++], number_value(fact));
  add("achievements", list_value(stats.achievements, text_value));
  add("recommends", contender ? text_value(roster.games[recommendation_of(arcade, contender).game].name) : no_value());
  for (const Game& game : roster.games) add("best." + game.name, number_or_none(stats.best_in(game.name)));
  for (const std::string& opponent : arcade.characters()) {
    for (const Game& game : roster.games) {
      const Scoreline line = stats.against(opponent, game.name);
      if (opponent != id)
        add("versus." + opponent + "." + game.name,
            list_value(std::array{line.wins, line.losses, line.draws}, number_value));
    }
  }
}

}  // namespace

std::vector<Reading> read_career_paths(const Arcade& arcade) {
  const Career& career = arcade.career();
  const std::vector<Rank> ranks = leaderboard(career, week_of(career.day));
  const std::vector<Showing> latest = career.matches.empty() ? std::vector<Showing>{} : career.matches.back().showings;
  std::vector<Reading> readings{
      {"day", number_value(career.day)},
      {"week", number_value(week_of(career.day))},
      {"matches", number_value(std::ssize(career.matches))},
      {"champion", ranks.empty() ? no_value() : text_value(ranks.front().character)},
      {"leaderboard", list_value(ranks, [](const Rank& rank) { return text_value(rank.character); })},
      {"last.results", list_value(latest, [](const Showing& each) { return text_value(name_of(each.result)); })},
      {"last.scores", list_value(latest, [](const Showing& each) { return number_value(each.score); })}};
  for (const std::string& id : arcade.characters()) read_character(arcade, id, readings);
  for (std::size_t number = 0; const Challenge& challenge : career.challenges) {
    const std::string prefix = fmt::format("challenges.{}.", ++number);
    readings.insert(readings.end(), {{prefix + "from", text_value(challenge.from)},
                                     {prefix + "to", text_value(challenge.to)},
                                     {prefix + "game", text_value(challenge.game)},
                                     {prefix + "status", text_value(name_of(challenge.status))}});
  }
  return readings;
}

}  // namespace spar
