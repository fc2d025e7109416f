#include "season/season_paths.hpp"

#include <fmt/format.h>

#include "arcade/standings.hpp"
#include "hud/colour.hpp"

namespace spar {
namespace {

template <class Range, class ToValue>
Value list_value(const Range& range, const ToValue& to_value) {
  Value list{.kind = ValueKind::list};
  for (const auto& each : range) list.items.push_back(to_value(each));
  return list;
}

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

std::vector<std::string> career_paths(const Arcade& arcade) {
  std::vector<std::string> paths;
  for (const Reading& reading : read_career_paths(arcade)) paths.push_back(reading.path);
  return paths;
}

std::vector<Reading> read_page_paths(const Visit& visit) {
  const Roster& roster = visit.arcade().roster();
  const PageState& state = visit.state();
  const Page page = visit.page();
  const auto is_confetti = [](const Element& element) { return element.id.starts_with("confetti."); };
  std::vector<Reading> readings{
      {"page.columns", number_value(page.columns)},
      {"page.scroll", number_value(state.scroll)},
      {"page.picker", state.picker ? text_value(roster.contenders[state.picker].name) : no_value()},
      {"page.overlay", state.lineup.game ? text_value(roster.games[state.lineup.game].name) : no_value()},
      {"page.confetti", number_value(std::ranges::count_if(page.hud.elements, is_confetti))}};
  for (const Element& element : page.hud.elements) {
    const auto add = [&](const char* field, Value value) {
      readings.push_back({"page." + element.id + "." + field, std::move(value)});
    };
    const Rect& rect = element.rect;
    add("rect", list_value(std::array{rect.x, rect.y, rect.width, rect.height}, number_value));
    add("value", text_value(element.value));
    add("text", text_value(element.text));
    add("icon", text_value(element.icon));
    add("progress", number_value(element.progress));
    add("opacity", number_value(element.opacity));
    add("scale", number_value(element.scale));
    add("outline", text_value(to_hex(element.outline)));
    add("gradient", list_value(element.gradient, [](Colour colour) { return text_value(to_hex(colour)); }));
  }
  return readings;
}

}  // namespace spar
