#include "commands.hpp"
#include "league/league_parts.hpp"
#include "load/composites.hpp"
#include "load_options.hpp"
#include "questions.hpp"
#include "roster/roster_loader.hpp"
#include "shared_options.hpp"
#include "tune/policy_search.hpp"

namespace spar::cli {
namespace {

// Each searches from the first seat, against the others as they are written, on dice that the league does not use.
Overrides best_policies(const Roster& roster, const std::vector<GameId>& only, std::int64_t fights, std::int64_t tries,
                        const Facilities& facilities) {
  Overrides policies;
  for (const ContenderId first : ids_by_name(roster.contenders)) {
    std::vector<Setup> stages;
    for (const GameId game : ids_by_name(roster.games)) {
      if (!only.empty() && std::ranges::count(only, game) == 0) continue;
      for (const ContenderId rival :
           roster.games[game].rival ? ids_by_name(roster.contenders) : std::vector<ContenderId>(1))
        stages.push_back(setup_of(roster, {game, first, rival}));
    }
    for (Setup& stage : stages) stage.options.seed = stage.options.seed.value_or(0) + 1;
    Judge judge{facilities, stages, {Metric::win_rate}, std::min<std::int64_t>(fights * std::ssize(stages), 2000)};
    policies.push_back(best_policy_for(judge, "player", tries));
    policies.back().path = "roster." + roster.contenders[first].name + ".policy";
  }
  return policies;
}

Exit run_league(const Arguments& arguments) {
  RuleLibrary library;
  Roster roster = load_roster(arguments.one("ROSTER"), load_options_from(arguments), library);
  const Effort effort = effort_from(arguments);
  LeagueSize size;
  size.fights = effort.fights.value_or(size.fights);
  size.careers = whole_option(arguments, "--careers", 0, 100'000'000).value_or(size.careers);
  size.career_games = whole_option(arguments, "--career-games", 1, 100'000).value_or(size.career_games);
  std::vector<GameId> games;
  for (const std::string& id : arguments.all("--game")) games.push_back(one_of("game", roster.games).find(id));
  const std::int64_t tries = tries_from(arguments, kUsualTriesForEach);
  if (!arguments.has("--policy")) refuse_options(arguments, {"--output"}, "--policy");
  if (arguments.has("--policy")) {
    LongWork work{arguments};
    LoadOptions options = roster.options;
    const Overrides policies = best_policies(roster, games, size.fights, tries, work.facilities());
    options.overrides.insert(options.overrides.end(), policies.begin(), policies.end());
    if (const auto file = arguments.one("--output"))
      write_file(*file, override_file_text("The best policies that spar found.", policies));
    work.forget();
    roster = load_roster(arguments.one("ROSTER"), options, library);
  }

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
                  {"--policy", Takes::nothing, "", "Judge each character at their best, with a searched policy"},
                  tries_option(),
                  {"-o,--output", Takes::one, "FILE", "Write those policies as a file for --overrides"},
                  jobs_option()} +
              load_options() + report_options() + shard_options(),
          .run = run_league};
}

}  // namespace spar::cli
