#include "league/league.hpp"

#include <fmt/format.h>

#include <cmath>

#include "balance/study.hpp"
#include "core/base/hash.hpp"
#include "league/pace.hpp"

namespace spar {
namespace {

template <class Row>
Listing listing_of(const Row& row) {
  return {row.name, row.label, row.emoji};
}

std::string roster_arguments(const Roster& roster) {
  const std::string words = shell_arguments(roster.file, roster.options);
  return roster.file.empty() ? words.substr(shell_word("").size()) : " --roster " + words;
}

Seating seating_of(const League& league, const Roster& roster, const Pairing& pairing) {
  const auto contender = [&](std::int32_t place) {
    return place < 0 ? ContenderId{} : roster.contenders.find(league.characters[static_cast<std::size_t>(place)].id);
  };
  return {roster.games.find(league.games[static_cast<std::size_t>(pairing.game)].id), contender(pairing.first),
          contender(pairing.second)};
}

std::uint64_t fingerprint_of(const League& league, const Roster& roster, const std::vector<Scenario>& scenarios) {
  Hasher hasher;
  hasher.add(league.size);
  for (const auto* const list : {&league.characters, &league.games, &league.milestones}) hasher.add(*list);
  for (const Scenario& scenario : scenarios) hasher.add(fingerprint_of(scenario));
  for (const Game& game : roster.games) hasher.add(game.score);
  for (const Achievement& achievement : roster.achievements) hasher.add(achievement.when);
  hasher.add(std::array{roster.xp.game, roster.xp.win, roster.xp.level});
  return hasher.digest();
}

}  // namespace

// A rare career may get there at once, or take as long again as a slow one does.
Estimate League::games_needed(const Moments& games_of_careers) const {
  Evidence evidence = evidence_of(games_of_careers);
  const double deviation = std::sqrt(std::max(evidence.variance, 0.0) * static_cast<double>(evidence.samples));
  evidence.ceiling = static_cast<double>(size.career_games);
  evidence.below = evidence.mean - 1;
  evidence.above = std::min(evidence.mean + 2 * deviation, evidence.ceiling - evidence.mean);
  return mean_estimate(evidence);
}

std::string League::replay(const Pairing& pairing, std::int64_t fight) const {
  std::string ids;
  for (const std::int32_t place : {pairing.first, pairing.second}) {
    if (place >= 0) ids += " " + shell_word(characters[static_cast<std::size_t>(place)].id);
  }
  return fmt::format("spar match {}{}{} --fight {}", shell_word(games[static_cast<std::size_t>(pairing.game)].id), ids,
                     arguments, fight);
}

League plan_league(const Roster& roster, const std::vector<GameId>& only, const LeagueSize& size, Shard shard) {
  League league{.title = roster.title,
                .arguments = roster_arguments(roster),
                .size = size,
                .shard = shard.index,
                .shards = shard.count};
  for (const ContenderId id : ids_by_name(roster.contenders)) {
    league.characters.push_back(listing_of(roster.contenders[id]));
    league.characters.back().kit = roster.contenders[id].kit ? roster.contenders[id].kit->text : "player";
  }
  const std::int64_t highest = roster.level_at(size.career_games * (roster.xp.game + roster.xp.win));
  for (const std::int64_t level : {2, 3, 4, 5, 10, 15, 20, 30, 50, 100, 200, 500, 1000}) {
    if (level == 2 || level <= highest)
      league.milestones.push_back({level_milestone(level), fmt::format("Level {}", level)});
  }
  for (const AchievementId id : ids_by_name(roster.achievements))
    league.milestones.push_back(listing_of(roster.achievements[id]));
  league.pace.assign(league.characters.size(), std::vector<Moments>(league.milestones.size()));

  const std::int32_t count = roster.contenders.count();
  for (const GameId id : ids_by_name(roster.games)) {
    if (!only.empty() && std::ranges::count(only, id) == 0) continue;
    const std::int32_t rivals = roster.games[id].rival ? count : 1;
    for (std::int32_t cell = 0; cell < count * rivals; ++cell)
      league.pairings.push_back(
          {static_cast<std::int32_t>(league.games.size()), cell / rivals, roster.games[id].rival ? cell % rivals : -1});
    league.games.push_back(listing_of(roster.games[id]));
  }
  return league;
}

std::int64_t fights_in(const League& league) {
  const Shard shard{league.shard, league.shards};
  return share_of(league.size.fights, shard).count() * std::ssize(league.pairings) +
         share_of(league.size.careers, shard).count() * league.size.career_games * std::ssize(league.characters);
}

void play_league(League& league, const Roster& roster, RuleLibrary& library, const Workers& workers) {
  std::vector<Scenario> scenarios;
  for (const Pairing& pairing : league.pairings)
    scenarios.push_back(setup_of(roster, seating_of(league, roster, pairing)).build(library));
  league.fingerprint = fingerprint_of(league, roster, scenarios);
  league.rules_version = kRulesVersion;
  const FightRange range = share_of(league.size.fights, {league.shard, league.shards});
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    const Batch batch = play_batch({&scenarios[index], 1}, range, workers);
    const Totals& totals = batch.sides.front().totals;
    for (const OwnSamples& own : batch.sides.front().own) league.pairings[index].metrics.push_back(own.totals());
    league.pairings[index].outcomes = totals.outcomes;
    league.pairings[index].millis = totals.millis;
    league.pairings[index].attackers = totals.attackers;
  }
  measure_pace(league, roster, scenarios, workers);
}

}  // namespace spar
