#include "commands.hpp"
#include "load/metrics_form.hpp"
#include "load/scalars.hpp"
#include "questions.hpp"
#include "report/answers.hpp"
#include "shared_options.hpp"
#include "tune/curve.hpp"
#include "tune/policy_search.hpp"
#include "tune/value_search.hpp"

namespace spar::cli {
namespace {

Percent slack_from(const Arguments& arguments) {
  const auto parse = [](std::string_view text) { return Percent{static_cast<std::int32_t>(chance().checked(text))}; };
  return arguments.parsed("--tolerance", parse).value_or(percent(2));
}

std::vector<Target> targets_from(const Arguments& arguments, const Scenario& scenario) {
  std::vector<Target> targets;
  for (const std::string& assignment : arguments.all("--target"))
    targets.push_back(parse_target(assignment, slack_from(arguments), scenario));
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

Exit meet_targets(const Arguments& arguments) {
  refuse_options(arguments, {"--shard", "--out"}, "--for-each, --maximize, --minimize and --policy");
  const Tuning tuning = tune_with_progress(arguments);
  Results confirmation{tuning.confirmation};
  for (const Target& target : tuning.targets) confirmation.judged.push_back(target.metric);
  deliver_reports(arguments, confirmation, headlines(tuning, confirmation.summaries.front()),
                  json_report(tuning, confirmation));
  if (const auto file = arguments.one("--output")) write_file(*file, override_file_text(tuning));
  return tuning.reached ? Exit::ok : Exit::check_failed;
}

Exit meet_targets_at_each(const Arguments& arguments) {
  const CurveQuestion question{.setup = setup_from(arguments),
                               .each = parse_axis(arguments.required("--for-each"), "--for-each"),
                               .axes = axes_from(arguments),
                               .targets = arguments.all("--target"),
                               .tolerance = slack_from(arguments),
                               .effort = effort_from(arguments)};
  LongWork work{arguments};
  return deliver(arguments, tune_curve(question, work.facilities()), work);
}

Exit find_the_best(const Arguments& arguments) {
  if (arguments.has("--maximize") && arguments.has("--minimize"))
    throw InputError("give one of --maximize and --minimize");
  refuse_options(arguments, {"--target", "--tolerance", "--for-each"}, "meeting a target, and this looks for the best");
  if (arguments.has("--policy")) refuse_options(arguments, {"--vary"}, "a search of values, without --policy");
  const Setup setup = setup_from(arguments);
  const std::vector<Axis> axes = axes_from(arguments);
  const Effort effort = effort_from(arguments);
  LongWork work{arguments};
  const Scenario scenario = setup.build(work.facilities().library);
  const bool minimises = arguments.has("--minimize");
  const std::optional<AnyMetric> metric = arguments.parsed(
      minimises ? "--minimize" : "--maximize", [&](std::string_view name) { return metric_named(scenario, name); });
  Judge judge{work.facilities(),
              {setup},
              metric ? Gauge{*metric, minimises} : gauge_for_policies(work.facilities(), setup),
              fights_for_search(scenario, effort.fights)};
  return deliver(arguments,
                 axes.empty() ? search_policy(judge, tries_from(arguments, kUsualTries), effort.shard)
                              : search_values(judge, axes, effort.shard),
                 work);
}

Exit run_tuning(const Arguments& arguments) {
  if (arguments.has("--policy")) return find_the_best(arguments);
  refuse_options(arguments, {"--tries"}, "--policy");
  if (!arguments.has("--vary")) throw InputError("--vary is required", "for example: --vary npcs.guard.damage=5..15");
  if (arguments.has("--maximize") || arguments.has("--minimize")) return find_the_best(arguments);
  if (!arguments.has("--target"))
    throw InputError("--target is required", "for example: --target win_rate=55%; or give --maximize or --minimize");
  return arguments.has("--for-each") ? meet_targets_at_each(arguments) : meet_targets(arguments);
}

}  // namespace

Command tune_command() {
  return {
      .name = "tune",
      .summary = "Search for values or a policy: which meet a target, or do best?",
      .example =
          "spar tune scenarios/balance/three-guards.yaml --vary 'npcs.*.damage=1..20' --target win_rate=55% -o "
          "tuned.yaml",
      .options = study_options() +
                 std::vector<Option>{
                     {"--vary", Takes::many, "PATH=LO..HI", "A path to search, with an optional :STEP; repeatable"},
                     {"--target", Takes::many, "METRIC=VALUE", "A value or a range for a metric's mean; repeatable"},
                     {"--tolerance", Takes::one, "PERCENT", "How near a single value counts as met; by default 2%"},
                     {"--for-each", Takes::one, "PATH=RANGE",
                      "Meet the targets at each value; a target may be a formula of it"},
                     {"--maximize", Takes::one, "METRIC", "With no target, look for the most of this"},
                     {"--minimize", Takes::one, "METRIC", "Or for the least"},
                     {"--policy", Takes::nothing, "", "Search the player's priorities, thresholds and targeting"},
                     tries_option(),
                     {"-o,--output", Takes::one, "FILE",
                      "Write a file for --overrides; with --for-each, tables for a rule set"}} +
                 shard_options(),
      .run = run_tuning};
}

}  // namespace spar::cli
