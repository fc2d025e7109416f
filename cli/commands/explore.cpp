#include "search/explore.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "load/metrics_form.hpp"
#include "load/origin.hpp"
#include "load/step_text.hpp"
#include "load_options.hpp"
#include "report/figures.hpp"
#include "run/json.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

Goal goal_from(const Arguments& arguments, const Scenario& scenario) {
  if (arguments.has("--minimize") == arguments.has("--maximize"))
    throw InputError("give one of --minimize and --maximize", "for example: --minimize time_to_kill");
  const auto metric = [&](std::string_view text) { return metric_named(scenario, text); };
  return {arguments.parsed(arguments.has("--minimize") ? "--minimize" : "--maximize", metric).value_or(AnyMetric{}),
          arguments.has("--minimize")};
}

Json attainment_json(const Attainment& attained) {
  Json value = attained.value;
  if (attained.scale != 1) value = static_cast<double>(attained.value) / static_cast<double>(attained.scale);
  return {{"value", attained.value == kNoSample ? Json{} : value},
          {"outcome", outcome_word(attained.outcome)},
          {"time", attained.time.raw}};
}

Json exploration_json(const Goal& goal, const Exploration& found, const std::optional<Baseline>& baseline) {
  Json json{{"metric", name_of(goal.metric)},
            {"best", attainment_json(found.attained)},
            {"policy", nullptr},
            {"plays", found.plays},
            {"script", spell_script(found.scenario)}};
  if (baseline) (json["policy"] = attainment_json(baseline->attained))["name"] = baseline->policy;
  return json;
}

Exit run_exploration(const Arguments& arguments) {
  RuleLibrary library;
  const Setup typed = setup_from(arguments);
  const Setup setup = setup_to_explore(typed, library);
  const Scenario scenario = setup.build(library);
  const Goal goal = goal_from(arguments, scenario);
  const SearchLimits limits{duration_option(arguments, "--min-gap").value_or(scenario.search.min_gap),
                            whole_option(arguments, "--budget", 1, kLargestBudget).value_or(scenario.search.budget)};
  require_writable_outputs(arguments, {"--output"}, library.files());
  const Exploration found = explore(scenario, goal, limits, jobs_from(arguments));
  const std::optional<Baseline> baseline = best_policy(typed, goal, library);
  const std::optional<std::string> path = arguments.one("--output");
  if (path) write_scenario(*path, origin_of(setup.document, setup.options, library), found.scenario);

  if (arguments.has("--json")) {
    print(dump(exploration_json(goal, found, baseline)));
    return Exit::ok;
  }
  print(toned(fmt::format("{}, with {}.", found.scenario.title, counted(found.inputs, "input")), Tone::bold) + "\n");
  if (baseline)
    print(fmt::format("The best policy, {}: {}.\n", printable(baseline->policy), to_text(goal, baseline->attained)));
  if (baseline && baseline->attained.value != found.attained.value &&
      goal.rank_of(baseline->attained) < goal.rank_of(found.attained))
    print("The search did not get as far as that policy; a larger --budget may.\n");
  print(path ? "To watch it: spar-viewer " + shell_path(*path) + "\n"
             : "\n" + indented(joined(spell_script(found.scenario), "\n") + "\n"));
  return Exit::ok;
}

}  // namespace

Command explore_command() {
  return {
      .name = "explore",
      .summary = "Search over real inputs: can this fight be cheated?",
      .example = "spar explore scenarios/exploits/dummy.yaml --minimize time_to_kill --min-gap 100ms -o exploit.yaml",
      .options = std::vector<Option>{{"FILE", Takes::one, "", "The scenario; its own inputs are left out", true},
                                     {"--minimize", Takes::one, "METRIC", "Look for the least of this"},
                                     {"--maximize", Takes::one, "METRIC", "Or for the most"},
                                     {"--min-gap", Takes::one, "TIME",
                                      "The least time between two inputs, to keep to what a person can do"},
                                     {"--budget", Takes::one, "N", "Millions of steps of work; by default 100"},
                                     {"-o,--output", Takes::one, "FILE", "Write the best as a scenario"},
                                     fight_option(),
                                     jobs_option(),
                                     json_option()} +
                 scenario_options(),
      .run = run_exploration};
}

}  // namespace spar::cli
