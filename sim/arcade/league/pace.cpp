#include "league/pace.hpp"

#include "core/base/hash.hpp"
#include "io/parallel.hpp"
#include "roster/stats.hpp"

namespace spar {
namespace {

// For each game, the pairings that seat the character. A mirror counts only if there is nobody else.
std::vector<std::vector<std::size_t>> pairings_with(const League& league, std::int32_t character) {
  std::vector<std::vector<std::size_t>> by_game(league.games.size());
  for (std::size_t index = 0; const Pairing& pairing : league.pairings) {
    const bool is_seated =
        (pairing.first == character) != (pairing.second == character) || league.characters.size() == 1;
    if (is_seated) by_game[static_cast<std::size_t>(pairing.game)].push_back(index);
    ++index;
  }
  return by_game;
}

template <class T>
const T& drawn_from(const std::vector<T>& choices, Roll roll) {
  return choices[static_cast<std::size_t>(roll.between(0, static_cast<std::int32_t>(choices.size()) - 1))];
}

void play_career(const League& league, const Roster& roster, const std::vector<Scenario>& scenarios,
                 std::size_t character, std::int64_t career, std::vector<Moments>& pace) {
  const std::string& id = league.characters[character].id;
  const auto place = static_cast<std::int32_t>(character);
  const std::vector<std::vector<std::size_t>> choices = pairings_with(league, place);
  const Dice dice = dice_for(roster.seed ^ hash_of(id), static_cast<std::uint64_t>(career));
  Stats stats;
  for (std::int64_t played = 1; played <= league.size.career_games; ++played) {
    const auto draw = static_cast<std::uint64_t>(played);
    const std::size_t index = drawn_from(drawn_from(choices, dice.roll(kPlayer, Purpose::pick, draw)),
                                         dice.roll(kPlayer, Purpose::spread, draw));
    const Pairing& pairing = league.pairings[index];
    const GameId game = roster.games.find(league.games[static_cast<std::size_t>(pairing.game)].id);
    const auto fight = static_cast<std::uint64_t>(career * league.size.career_games + played);
    Facts facts = play_bout(roster, game, scenarios[index], fight)[pairing.first == place ? 0 : 1];
    facts.players = pairing.second < 0 ? 1 : 2;

    const std::int64_t level_before = roster.level_at(stats.xp);
    const Showing showing = credit(roster, roster.contenders.find(id), facts, "", stats);
    std::vector<std::string> reached = showing.achievements;
    for (std::int64_t level = level_before; level < std::min<std::int64_t>(roster.level_at(stats.xp), 1000); ++level)
      reached.push_back(level_milestone(level + 1));
    for (const std::string& id_reached : reached) {
      const auto milestone = std::ranges::find(league.milestones, id_reached, &Listing::id);
      if (milestone != league.milestones.end())
        pace[static_cast<std::size_t>(milestone - league.milestones.begin())].add(played);
    }
  }
}

}  // namespace

void measure_pace(League& league, const Roster& roster, const std::vector<Scenario>& scenarios,
                  const Workers& workers) {
  const FightRange careers = share_of(league.size.careers, {league.shard, league.shards});
  for (std::size_t character = 0; character < league.characters.size(); ++character) {
    std::vector<std::vector<Moments>> by_worker(workers.jobs, league.pace[character]);
    parallel_for(static_cast<std::size_t>(careers.count()), workers.jobs, [&](std::size_t index, std::size_t worker) {
      play_career(league, roster, scenarios, character, careers.first + static_cast<std::int64_t>(index),
                  by_worker[worker]);
      if (workers.on_progress) workers.on_progress(league.size.career_games);
    });
    for (const std::vector<Moments>& pace : by_worker) {
      for (std::size_t milestone = 0; milestone < pace.size(); ++milestone)
        league.pace[character][milestone].merge(pace[milestone]);
    }
  }
}

}  // namespace spar
