// Writes the resolved cases to standard output.
#include <iostream>

#include "core/base/encoding.hpp"
#include "determinism/cases.hpp"
#include "golden/suite.hpp"
#include "load/file_kind.hpp"
#include "roster/bout.hpp"
#include "roster/roster_loader.hpp"
#include "search/random_play.hpp"
#include "support/random_kits.hpp"
#include "support/scenes.hpp"

namespace spar {
namespace {

constexpr std::uint64_t kBatchSize = 40;
constexpr Millis kLongestPinned = 300'000_ms;  // The few longer ones only repeat themselves, and an emulator is slow.

void add_scenarios(std::vector<HashedCase>& cases, RuleLibrary& library) {
  for (const Case& test : discover_suite({source_path("scenarios")}, std::nullopt).cases) {
    const Document document = test.document();
    if (kind_of(document) != FileKind::scenario) continue;
    const Scenario scenario = build_scenario(document, with_case({}, test.chosen.name), library);
    if (scenario.ends > kLongestPinned) continue;
    cases.push_back(
        {test.id().substr(source_path("").native().size()), scenario, scenario.ends_at_outcome ? kBatchSize : 1});
  }
}

void add_arcade(std::vector<HashedCase>& cases, RuleLibrary& library) {
  const Roster roster = load_roster(std::nullopt, {}, library);
  for (const GameId game : roster.games.ids()) {
    for (const ContenderId first : roster.contenders.ids()) {
      const ContenderId second =
          roster.games[game].rival ? ContenderId{(first.raw + 1) % roster.contenders.count()} : ContenderId{};
      cases.push_back({"arcade/" + roster.games[game].name + "/" + roster.contenders[first].name,
                       setup_of(roster, {game, first, second}).build(library), kBatchSize});
    }
  }
}

void add_random_play(std::vector<HashedCase>& cases, RuleLibrary& library) {
  const Document playground = read_document(source_path("tests/fixtures/playground.yaml"));
  for (const std::string& rules : built_in_rule_names()) {
    for (std::uint64_t seed = 0; seed < 4; ++seed) {
      Scenario scenario = build_scenario(playground, {.rules = rules}, library);
      Chooser choose{seed};
      scenario.ends = 20'000_ms;
      scenario.script = interleaved(scenario.script, random_inputs(scenario.stage, scenario.ends, choose));
      cases.push_back({"playground/" + rules + "/" + std::to_string(seed), scenario, 2});
    }
  }
  for (std::uint64_t seed = 0; seed < 60; ++seed)
    cases.push_back({"random/" + std::to_string(seed), scenario_from(random_scenario(seed)), 2});
  for (std::uint64_t seed = 0; seed < 40; ++seed)
    cases.push_back({"kits/" + std::to_string(seed), scenario_from(random_battle(seed)), 2});
  cases.push_back(
      {"crowd",
       scenario_from("duration: 3s\nplayer: {policy: average}\nnpcs: {mob: {pos: [300, 0], count: 60, hostile: true}}"),
       2});
}

}  // namespace
}  // namespace spar

int main() try {
  spar::RuleLibrary library;
  std::vector<spar::HashedCase> cases;
  spar::add_scenarios(cases, library);
  spar::add_arcade(cases, library);
  spar::add_random_play(cases, library);
  return std::cout << spar::encode(cases) << std::flush ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what();
  return 1;
}
