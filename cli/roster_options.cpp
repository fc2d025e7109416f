#include "roster_options.hpp"

#include "load/composites.hpp"
#include "load_options.hpp"

namespace spar::cli {

std::vector<Option> roster_options() {
  return std::vector<Option>{{"--roster", Takes::one, "FILE", "Use this roster instead of the built-in one"}} +
         load_options();
}

std::vector<Option> lineup_options() {
  return {{"GAME", Takes::one, "", "A game's id", true},
          {"CHARACTER", Takes::many, "", "One or two characters' ids", true}};
}

Act lineup_from(const Arguments& arguments, const Roster& roster) {
  Act act{.game = one_of("game", roster.games).find(arguments.required("GAME"))};
  for (const std::string& id : arguments.all("CHARACTER"))
    act.players.push_back(one_of("character", roster.contenders).find(id));

  return act;
}

}  // namespace spar::cli
