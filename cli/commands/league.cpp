#include "commands.hpp"
#include "league/league_parts.hpp"
#include "load/composites.hpp"
#include "load_options.hpp"
#include "progress.hpp"
#include "roster/roster_loader.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Exit run_league(const Arguments& arguments) {
  RuleLibrary library;
  const Roster roster = load_roster(arguments.one("ROSTER"), load_options_from(arguments), library);
  const Effort effort = effort_from(arguments);
  LeagueSize size;
  size.fights = effort.fights.value_or(size.fights);
  size.careers = whole_option(arguments, "--careers", 0, 100'000'000).value_or(size.careers);
  size.career_games = whole_option(arguments, "--career-games", 1, 100'000).value_or(size.career_games);
  std::vector<GameId> games;
  for (const std::string& id : arguments.all("--game")) games.push_back(one_of("game", roster.games).find(id));

  League league = plan_league(roster, games, size, effort.shard);
  {
    ProgressBar bar{fights_in(league)};
    play_league(league, roster, library, {jobs_from(arguments), [&](std::int64_t fights) { bar.add(fights); }});
  }
  return deliver(arguments, league);
}

}  // namespace

Command league_command() {
  return {.name = "league",
          .summary = "Play every pairing of a roster: which kit beats which, and how fast do players progress?",
          .example = "spar league -n 2000 --set kits.brute.hp=300 --html league.html",
          .options =
              std::vector<Option>{
                  {"ROSTER", Takes::one, "", "A roster file; by default, the built-in one"},
                  {"-n,--fights", Takes::one, "N", "For each pairing, seat and game; by default 1,000"},
                  {"--game", Takes::many, "ID", "Only this game; repeatable"},
                  {"--careers", Takes::one, "N", "Careers for each character, to measure the pace; by default 100"},
                  {"--career-games", Takes::one, "N", "Games in each of those; by default 50"},
                  jobs_option()} +
              load_options() + report_options() + shard_options(),
          .run = run_league};
}

}  // namespace spar::cli
