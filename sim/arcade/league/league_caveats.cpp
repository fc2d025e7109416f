#include "league/league_caveats.hpp"

#include <fmt/format.h>

#include "report/caveats.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::string_view kMoreTime = "Allow more with a longer `duration` in the game's scenario.";

// A few timeouts count as draws and leave nothing out, so they mislead nobody.
void add_timeouts(const League& league, std::size_t game, WarningList& warnings) {
  constexpr double kFew = 0.05;
  double fights = 0;
  double timeouts = 0;
  std::int64_t most = 0;
  for (const Pairing& pairing : league.pairings) {
    if (std::cmp_not_equal(pairing.game, game)) continue;
    const std::int64_t count = pairing.outcomes[index_of(Outcome::undecided)].count;
    fights += static_cast<double>(league.size.fights);
    timeouts += static_cast<double>(count);
    most = std::max(most, count);
  }
  const double worst = static_cast<double>(most) / static_cast<double>(league.size.fights);
  if (worst <= kFew) return;
  warnings.push_back(
      {WarningCode::timeouts,
       fmt::format("In {}, {} of the fights run out of time, and {} in one seating. {}", league.games[game].shown(),
                   figure(Metric::win_rate, timeouts / fights), figure(Metric::win_rate, worst), kMoreTime)});
}

// The first seating in which someone never attacks stands for the others with the same kit and reason.
void add_never_attacks(const League& league, WarningList& warnings) {
  const auto name_at = [&](std::int32_t place) { return league.characters[static_cast<std::size_t>(place)].shown(); };
  std::vector<std::string> told;
  for (const Pairing& pairing : league.pairings) {
    for (const Attacker& attacker : pairing.attackers) {
      const auto reason = why_never_attacks(attacker, league.size.fights, pairing.millis);
      if (!reason || std::ranges::count(told, attacker.kit + *reason) > 0) continue;
      told.push_back(attacker.kit + *reason);
      warnings.push_back(
          {WarningCode::never_attacks,
           fmt::format("In {} with {}{}, the kit {} never attacks: {}.",
                       league.games[static_cast<std::size_t>(pairing.game)].shown(), name_at(pairing.first),
                       pairing.second < 0 ? "" : " and " + name_at(pairing.second), ticked(attacker.kit), *reason)});
    }
  }
}

}  // namespace

WarningList warnings_of(const League& league) {
  WarningList warnings;
  add_never_attacks(league, warnings);
  for (std::size_t game = 0; game < league.games.size(); ++game) add_timeouts(league, game, warnings);
  return warnings;
}

WarningList warnings_of(const Roster& roster, const Seating& seating, std::uint64_t fight, RuleLibrary& library) {
  const Scenario scenario = setup_of(roster, seating).build(library);
  WarningList warnings = warnings_before_play(scenario);
  const Facts facts = play_bout(roster, seating.game, scenario, fight).front();
  if (facts.fought == MatchResult::draw && facts.self[index_of(SideFact::hp)] > 0) {
    warnings.push_back(
        {WarningCode::timeouts,
         fmt::format("{}'s fight runs out of time. {}", printable(roster.contenders[seating.first].label), kMoreTime)});
  }
  return warnings;
}

}  // namespace spar
