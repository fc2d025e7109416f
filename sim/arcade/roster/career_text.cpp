#include "roster/career_text.hpp"

#include <fmt/format.h>

#include "roster/standings.hpp"
#include "text/phrases.hpp"
#include "text/table.hpp"

namespace spar {
namespace {

TableRows character_rows(const Arcade& arcade) {
  TableRows rows{{"character", "level", "xp", "games", "won-lost-drew", "streak", "best streak"}};
  for (const Game& game : arcade.roster().games) rows.front().push_back("best " + printable(game.name));
  for (const std::string& id : arcade.characters()) {
    const Stats& stats = arcade.stats_of(id);
    rows.push_back({arcade.face_and_name(id), std::to_string(arcade.roster().level_at(stats.xp)),
                    std::to_string(stats.xp), std::to_string(stats.line.games()), to_text(stats.line),
                    std::to_string(stats.streak), std::to_string(stats.best_streak)});
    for (const Game& game : arcade.roster().games) {
      const std::optional<std::int32_t> best = stats.best_in(game.name);
      rows.back().push_back(best ? std::to_string(*best) : "-");
    }
  }
  return rows;
}

TableRows week_rows(const Arcade& arcade) {
  TableRows rows;
  for (const Rank& rank : leaderboard(arcade.career(), week_of(arcade.career().day))) {
    rows.push_back({fmt::format("{}. {}", rows.size() + 1, arcade.face_and_name(rank.character)),
                    fmt::format("{} XP", rank.xp), counted(rank.wins, "win"), counted(rank.score, "point")});
  }
  return rows;
}

TableRows champion_rows(const Arcade& arcade) {
  constexpr std::int32_t kWeeksShown = 8;
  TableRows rows;
  const std::int32_t now = week_of(arcade.career().day);
  for (std::int32_t week = std::max(now - kWeeksShown, 1); week < now; ++week) {
    if (const std::vector<Rank> ranks = leaderboard(arcade.career(), week); !ranks.empty())
      rows.push_back({fmt::format("Week {}", week), arcade.face_and_name(ranks.front().character)});
  }
  return rows;
}

TableRows achievement_rows(const Arcade& arcade) {
  TableRows rows;
  for (const std::string& id : arcade.characters()) {
    std::vector<std::string> names;
    for (const std::string& earned : arcade.stats_of(id).achievements)
      names.push_back(arcade.name_of_achievement(earned));
    if (!names.empty()) rows.push_back({arcade.face_and_name(id), joined(names, ", ")});
  }
  return rows;
}

TableRows rivalry_rows(const Arcade& arcade) {
  TableRows rows;
  for (const Rivalry& each : rivalries(arcade))
    rows.push_back({arcade.face_and_name(each.first) + " v " + arcade.face_and_name(each.second),
                    arcade.name_of_game(each.game), to_text(each.line)});
  return rows;
}

TableRows challenge_rows(const Arcade& arcade) {
  TableRows rows;
  for (std::size_t number = 0; const Challenge& each : arcade.career().challenges) {
    ++number;
    if (each.status == ChallengeStatus::open)
      rows.push_back({std::to_string(number), tell_challenge(arcade, each), fmt::format("since day {}", each.day)});
  }
  return rows;
}

TableRows recommendation_rows(const Arcade& arcade) {
  TableRows rows;
  for (const ContenderId id : arcade.roster().contenders.ids()) {
    const Recommendation advice = recommendation_of(arcade, id);
    rows.push_back({arcade.face_and_name(arcade.roster().contenders[id].name),
                    printable(arcade.roster().games[advice.game].label), advice.line});
  }
  return rows;
}

}  // namespace

std::string career_text(const Arcade& arcade) {
  const Career& career = arcade.career();
  std::string text =
      fmt::format("{}: day {}, week {}, {} played.\n\n{}", printable(arcade.roster().title), career.day,
                  week_of(career.day), career.matches.size(), render_table(character_rows(arcade), "lr"));
  const auto add = [&](const char* heading, const TableRows& rows, std::string_view alignment = "l") {
    if (!rows.empty()) text += fmt::format("\n{}\n{}", heading, indented(render_table(rows, alignment)));
  };
  add("This week", week_rows(arcade), "lr");
  add("Champions", champion_rows(arcade));
  add("Achievements", achievement_rows(arcade));
  add("Head to head", rivalry_rows(arcade));
  add("Open challenges", challenge_rows(arcade));
  add("Recommendations", recommendation_rows(arcade));
  return text;
}

}  // namespace spar
