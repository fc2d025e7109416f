#include "commands.hpp"
#include "console.hpp"
#include "league/league_caveats.hpp"
#include "load_options.hpp"
#include "roster/bout.hpp"
#include "roster/roster_loader.hpp"
#include "roster_options.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "trace/recorder.hpp"

namespace spar::cli {
namespace {

void keep_fight(const Arguments& arguments, Setup setup, std::uint64_t fight, RuleLibrary& library) {
  setup.options.fight = fight;
  const Scenario scenario = setup.build(library);
  const Origin origin = origin_of(setup.document, setup.options, library);
  if (const auto path = arguments.one("--trace")) write_trace(*path, record_trace(scenario, origin));
  if (const auto path = arguments.one("--output")) write_scenario(*path, origin, scenario);
}

Exit run_match(const Arguments& arguments) {
  RuleLibrary library;
  LoadOptions options = load_options_from(arguments);
  const std::uint64_t fight = std::exchange(options.fight, {}).value_or(0);
  const Roster roster = load_roster(arguments.one("--roster"), options, library);
  const Act lineup = lineup_from(arguments, roster);
  const std::vector<Seating> seatings = seatings_of(roster, lineup.game, lineup.players);
  if (arguments.has("--trace") || arguments.has("--output")) {
    if (seatings.size() > 1)
      throw BadValue("this game has one seat, so two players make two fights", "name one of them");
    std::vector<fs::path> read = library.files();
    for (const Game& game : roster.games) read.push_back(game.scenario.path);
    require_writable_outputs(arguments, {"--trace", "--output"}, read);
    keep_fight(arguments, setup_of(roster, seatings.front()), fight, library);
  }

  Match match{.game = roster.games[lineup.game].name};
  Json seats = Json::array();
  for (const Facts& facts : play_match(roster, lineup.game, lineup.players, fight, library)) {
    const std::string& id = roster.contenders[lineup.players[seats.size()]].name;
    match.showings.push_back({id, facts.result, facts.score});
    seats.push_back({{"character", id},
                     {"result", name_of(facts.result)},
                     {"score", facts.score},
                     {"time", facts.time.raw},
                     {"deficit", facts.deficit}});
    for (std::size_t index = 0; const std::int64_t fact : facts.self)
      seats.back()[std::string{kNames<SideFact>[index++]}] = fact;
  }
  WarningList warnings;
  for (const Seating& seating : seatings)
    std::ranges::copy(warnings_of(roster, seating, fight, library), std::back_inserter(warnings));
  print(arguments.has("--json") ? dump({{"game", match.game}, {"seats", seats}, {"warnings", warnings_json(warnings)}})
                                : tell_match(Arcade{roster}, match) + "\n" + warnings_text(warnings));
  return Exit::ok;
}

}  // namespace

Command match_command() {
  return {.name = "match",
          .summary = "Play one match of the arcade, to watch it or to tune it as a scenario",
          .example = "spar match duel sable ember --fight 3 --trace match.trace",
          .options = lineup_options() +
                     std::vector<Option>{
                         fight_option(),
                         {"--trace", Takes::one, "OUT", "Record it, for spar-viewer"},
                         {"-o,--output", Takes::one, "FILE", "Write it as a scenario, for spar sweep and the rest"},
                         json_option()} +
                     roster_options(),
          .run = run_match};
}

}  // namespace spar::cli
