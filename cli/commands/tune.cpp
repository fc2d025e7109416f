#include "commands.hpp"
#include "console.hpp"
#include "load/scalars.hpp"
#include "progress.hpp"
#include "report/answers.hpp"
#include "shared_options.hpp"
#include "study_options.hpp"

namespace spar::cli {
namespace {

std::vector<Target> targets_from(const Arguments& arguments, const Scenario& scenario) {
  const auto parse = [](std::string_view text) { return Percent{static_cast<std::int32_t>(chance().checked(text))}; };
  const Percent tolerance = arguments.parsed("--tolerance", parse).value_or(percent(2));
  std::vector<Target> targets;
  for (const std::string& assignment : arguments.all("--target"))
    targets.push_back(parse_target(assignment, tolerance, scenario));
  return targets;
}

Tuning tune_with_progress(const Arguments& arguments) {
  RuleLibrary library;
  const Setup setup = setup_from(arguments);
  const std::vector<Axis> axes = axes_from(arguments);
  const std::vector<Target> targets =
      targets_from(arguments, setup.with(changes_at(axes, GridPoint(axes.size()))).build(library));
  ProgressBar bar{0};
  return tune(setup, axes, targets, effort_from(arguments), library,
              {jobs_from(arguments), [&](std::int64_t fights) { bar.add(fights); }});
}

Exit run_tuning(const Arguments& arguments) {
  const Tuning tuning = tune_with_progress(arguments);
  Results confirmation{tuning.confirmation};
  for (const Target& target : tuning.targets) confirmation.judged.push_back(target.metric);
  deliver_reports(arguments, confirmation, headlines(tuning, confirmation.summaries.front()),
                  json_report(tuning, confirmation));
  if (const auto file = arguments.one("--output")) write_file(*file, override_file_text(tuning));
  return tuning.reached ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command tune_command() {
  return {.name = "tune",
          .summary = "Search for values: which ones meet a target?",
          .example =
              "spar tune scenarios/balance/three-guards.yaml --vary 'npcs.*.damage=1..20' --target win_rate=55% -o "
              "tuned.yaml",
          .options =
              study_options() +
              std::vector<Option>{
                  {"--vary", Takes::many, "PATH=LO..HI", "A path to search, with an optional :STEP; repeatable", true},
                  {"--target", Takes::many, "METRIC=VALUE", "A value or a range for a metric's mean; repeatable", true},
                  {"--tolerance", Takes::one, "PERCENT", "How near a single value counts as met; by default 2%"},
                  {"-o,--output", Takes::one, "FILE", "Write the values as a file for --overrides"}},
          .run = run_tuning};
}

}  // namespace spar::cli
