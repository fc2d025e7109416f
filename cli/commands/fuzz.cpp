#include "search/fuzz.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/origin.hpp"
#include "load/step_text.hpp"
#include "load_options.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Setup setup_with_invariants(const Arguments& arguments) {
  Overrides given;
  for (const std::string& condition : arguments.all("--invariant")) {
    const Place place = argument_place("--invariant", condition);
    given.push_back({fmt::format("invariants.given_{}", given.size() + 1), place, scalar_node(condition, place)});
  }
  return setup_from(arguments).with(given);
}

Exit run_fuzzing(const Arguments& arguments) {
  RuleLibrary library;
  const Setup setup = setup_with_invariants(arguments);
  const std::int64_t runs = whole_option(arguments, "--runs", 1, kMostFights).value_or(1000);
  const Millis length = duration_option(arguments, "--length").value_or(20'000_ms);
  const Scenario scenario = setup.build(library);
  require_writable_outputs(arguments, {"--output"}, library.files());
  const std::optional<FuzzFinding> found = fuzz(scenario, runs, length, jobs_from(arguments));
  if (!found) {
    print(arguments.has("--json") ? dump({{"runs", runs}, {"violation", nullptr}})
                                  : toned("No invariant broke in " + counted(runs, "run") + ".", Tone::green) + "\n");
    return Exit::ok;
  }
  const std::optional<std::string> path = arguments.one("--output");
  const std::vector<std::string> script = spell_script(found->scenario);
  if (arguments.has("--json")) {
    print(dump({{"runs", found->run + 1},
                {"violation",
                 {{"what", found->violation.what},
                  {"time", found->violation.time.raw},
                  {"fight", found->scenario.fight},
                  {"script", script}}}}));
  } else {
    print(toned(fmt::format("At {}, {}", format_time(found->violation.time), printable(found->violation.what)),
                Tone::red) +
          "\n");
    print(fmt::format("Run {} had {}, and needs {}{}\n", found->run, counted(found->inputs_before, "step"),
                      script.size(), script.empty() ? "." : ":"));
    for (const std::string& step : script) print("  " + step + "\n");
    if (path) print("To watch it: spar-viewer " + shell_path(*path) + "\n");
  }
  if (path) write_scenario(*path, origin_of(setup.document, setup.options, library), found->scenario);
  return Exit::check_failed;
}

}  // namespace

Command fuzz_command() {
  return {.name = "fuzz",
          .summary = "Play at random, and shrink the inputs that break an invariant",
          .example = "spar fuzz scenarios/missions/server-room.yaml --invariant 'self.hp > 0' -o broken.yaml",
          .options =
              std::vector<Option>{
                  {"FILE", Takes::one, "", "The scenario", true},
                  {"-n,--runs", Takes::one, "N", "By default 1,000; the first is the scenario's own script"},
                  {"--length", Takes::one, "TIME", "Of the random play in each; by default 20s"},
                  {"--invariant", Takes::many, "CONDITION", "One more that must always hold; repeatable"},
                  {"-o,--output", Takes::one, "FILE", "Write a violation as a scenario"},
                  jobs_option(),
                  json_option()} +
              scenario_options(),
          .run = run_fuzzing};
}

}  // namespace spar::cli
