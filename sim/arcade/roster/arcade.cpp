#include "roster/arcade.hpp"

#include <fmt/format.h>

#include "load/composites.hpp"
#include "roster/bout.hpp"

namespace spar {
namespace {

template <class IdType, class Row>
std::string label_in(const Table<IdType, Row>& table, const std::string& name) {
  const IdType id = table.find(name);
  return printable(id ? table[id].label : name);
}

void require_players(const Act& act) {
  if (act.kind == ActKind::challenge && act.players.size() != 2) throw BadValue("a challenge takes two characters");
  if (act.players.size() == 2 && act.players[0] == act.players[1])
    throw BadValue("a character cannot play itself in a career");
}

}  // namespace

Arcade::Arcade(const Roster& roster, Career career) : roster_(&roster), career_(std::move(career)) {
  for (const Match& match : career_.matches) {
    const std::vector<Showing>& seats = match.showings;
    for (std::size_t seat = 0; seat < seats.size(); ++seat)
      stats_[seats[seat].character].add(match.game, seats[seat], seats.size() == 2 ? seats[1 - seat].character : "");
  }
}

std::vector<std::string> Arcade::perform(const Act& act, RuleLibrary& library) {
  if (act.kind == ActKind::wait) return wait(act.number);
  if (act.kind == ActKind::accept || act.kind == ActKind::decline) return answer(act, library);
  require_players(act);
  if (act.kind == ActKind::play) return play(act.game, act.players, library);
  const std::string& first = roster_->contenders[act.players.front()].name;
  if (act.kind == ActKind::emoji) {
    std::erase_if(career_.emoji, [&](const PickedEmoji& picked) { return picked.character == first; });
    career_.emoji.push_back({first, act.emoji});
    return {name_of_character(first) + " is now " + act.emoji};
  }
  career_.challenges.push_back(
      {first, roster_->contenders[act.players.back()].name, roster_->games[act.game].name, career_.day});
  return {fmt::format("challenge {}: {}", career_.challenges.size(), tell_challenge(*this, career_.challenges.back()))};
}

std::vector<std::string> Arcade::play(GameId game, const std::vector<ContenderId>& players, RuleLibrary& library) {
  if (career_.matches.size() >= kMostMatches) throw BadValue("the career is at the limit of 1,000,000 matches");
  const std::vector<Facts> facts = play_match(*roster_, game, players, career_.matches.size(), library);
  Match& match = career_.matches.emplace_back(Match{career_.day, roster_->games[game].name});
  std::vector<std::string> news{""};
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    const std::string& id = roster_->contenders[players[seat]].name;
    Stats& stats = stats_[id];
    const std::int64_t level = roster_->level_at(stats.xp);
    const std::string opponent = players.size() == 2 ? roster_->contenders[players[1 - seat]].name : "";
    match.showings.push_back(credit(*roster_, players[seat], facts[seat], opponent, stats));
    if (roster_->level_at(stats.xp) > level)
      news.push_back(fmt::format("{} reaches level {}", name_of_character(id), roster_->level_at(stats.xp)));
    for (const std::string& achievement : match.showings.back().achievements)
      news.push_back(name_of_character(id) + " earns " + name_of_achievement(achievement));
  }
  news.front() = tell_match(*this, match);
  return news;
}

std::vector<std::string> Arcade::answer(const Act& act, RuleLibrary& library) {
  if (act.number < 1 || act.number > std::ssize(career_.challenges))
    throw BadValue(fmt::format("there is no challenge {}", act.number));
  Challenge& challenge = career_.challenges[static_cast<std::size_t>(act.number - 1)];
  if (challenge.status != ChallengeStatus::open)
    throw BadValue(fmt::format("challenge {} is {}, not open", act.number, name_of(challenge.status)));
  std::vector<std::string> news;
  if (act.kind == ActKind::accept) {
    const auto character = one_of("character", roster_->contenders);
    news = play(one_of("game", roster_->games).find(challenge.game),
                {character.find(challenge.from), character.find(challenge.to)}, library);
  }
  challenge.status = act.kind == ActKind::accept ? ChallengeStatus::accepted : ChallengeStatus::declined;
  news.insert(news.begin(),
              fmt::format("{} {}s challenge {}", name_of_character(challenge.to), name_of(act.kind), act.number));
  return news;
}

std::vector<std::string> Arcade::wait(std::int32_t days) {
  if (days < 1 || days > kLastDay - career_.day)
    throw BadValue("the calendar goes forwards, up to the limit of day 1,000,000");
  career_.day += days;
  std::vector<std::string> news{fmt::format("it is day {}, in week {}", career_.day, week_of(career_.day))};
  for (std::size_t number = 0; Challenge & challenge : career_.challenges) {
    ++number;
    if (challenge.status != ChallengeStatus::open || career_.day - challenge.day < roster_->challenge_days) continue;
    challenge.status = ChallengeStatus::expired;
    news.push_back(fmt::format("challenge {} expires", number));
  }
  return news;
}

const Stats& Arcade::stats_of(const std::string& character) const {
  static const Stats newcomer;
  return stats_.contains(character) ? stats_.at(character) : newcomer;
}

std::string Arcade::emoji_of(const std::string& character) const {
  const auto picked = std::ranges::find(career_.emoji, character, &PickedEmoji::character);
  if (picked != career_.emoji.end()) return printable(picked->emoji);
  const ContenderId id = roster_->contenders.find(character);
  return id ? roster_->contenders[id].emoji : Contender{}.emoji;
}

std::string Arcade::name_of_character(const std::string& character) const {
  return label_in(roster_->contenders, character);
}

std::string Arcade::name_of_game(const std::string& game) const { return label_in(roster_->games, game); }

std::string Arcade::name_of_achievement(const std::string& achievement) const {
  const AchievementId id = roster_->achievements.find(achievement);
  return (id ? roster_->achievements[id].emoji : Achievement{}.emoji) + " " +
         label_in(roster_->achievements, achievement);
}

std::vector<std::string> Arcade::characters() const {
  std::vector<std::string> ids = names_in(roster_->contenders);
  for (const auto& [id, stats] : stats_) {
    if (!roster_->contenders.find(id)) ids.push_back(id);
  }
  return ids;
}

std::string tell_match(const Arcade& arcade, const Match& match) {
  const std::string game = arcade.name_of_game(match.game);
  const bool is_reversed = match.showings.size() == 2 && match.showings.back().result == MatchResult::win;
  const Showing& first = is_reversed ? match.showings.back() : match.showings.front();
  const Showing& second = is_reversed ? match.showings.front() : match.showings.back();
  const std::string name = arcade.name_of_character(first.character);
  if (match.showings.size() == 1) {
    constexpr std::array kVerbs{"draws", "wins", "loses"};
    return fmt::format("{} {} at {}, scoring {}", name, kVerbs[index_of(first.result)], game, first.score);
  }
  return fmt::format("{} {} {} at {}, {} to {}", name, first.result == MatchResult::win ? "beats" : "draws with",
                     arcade.name_of_character(second.character), game, first.score, second.score);
}

std::string tell_challenge(const Arcade& arcade, const Challenge& challenge) {
  return fmt::format("{} challenges {} to {}", arcade.name_of_character(challenge.from),
                     arcade.name_of_character(challenge.to), arcade.name_of_game(challenge.game));
}

}  // namespace spar
