#include "run/run.hpp"

#include <fmt/core.h>

#include "commands.hpp"
#include "console.hpp"
#include "core/hash.hpp"
#include "golden/format.hpp"
#include "run/json.hpp"
#include "run/narration.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "trace/recorder.hpp"

namespace spar::cli {
namespace {

Json run_json(const Stage& stage, const Run& run) {
  Json events = Json::array();
  for (const Event& event : run.events) events.push_back(event_json(stage, event));
  Json failures = Json::array();
  for (const Failure& failure : run.failures) {
    failures.push_back(failure_json(failure));
  }
  return {{"state", state_json(stage, run.state)},
          {"events", std::move(events)},
          {"hash", hash_text(hash_of(run.state))},
          {"failures", std::move(failures)}};
}

void print_run(const Scenario& scenario, const Run& run) {
  if (!scenario.title.empty()) print(toned(printable(scenario.title), Tone::bold) + "\n\n");
  print(run.events.empty() ? "No events\n" : "Events\n");
  for (const Event& event : run.events)
    print(fmt::format("{:>9}  {}\n", format_time(event.time), narrate(scenario.stage, event)));
  print(fmt::format("\nHUD at {}\n{}\n", format_time(run.state.time), render_hud(run.snapshots.back().hud)));
  if (scenario.ends_at_outcome) {
    print(
        fmt::format("Outcome: {}\n", run.state.outcome == Outcome::undecided ? "timeout" : name_of(run.state.outcome)));
  }
  if (run.checks == 0) return;
  const std::int64_t failed = std::ssize(run.failures);
  print(failed == 0
            ? toned(counted(run.checks, "expectation") + " held", Tone::green) + "\n"
            : toned(fmt::format("{} of {} failed", failed, counted(run.checks, "expectation")), Tone::red) + "\n");
}

Exit run_one(const Arguments& arguments) {
  const std::string& file = arguments.required("FILE");
  RuleLibrary library;
  const Document document = read_document(file);
  const LoadOptions options = load_options_from(arguments);
  const Scenario scenario = build_scenario(document, options, library);
  require_writable_outputs(arguments, {"--trace"});
  const Run run = run_scenario(scenario);
  if (const auto path = arguments.one("--trace"))
    write_trace(*path, record_trace(scenario, origin_of(document, options, library)));
  if (arguments.has("--json")) {
    print(dump(run_json(scenario.stage, run)));
  } else {
    print_run(scenario, run);
  }
  print_error(report_failures(scenario.stage, run, file));
  return run.failures.empty() ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .summary = "Play one scenario; print its events and final HUD, and check its expect steps",
      .example = "spar run scenarios/first-punch.yaml --set abilities.jab.damage=12",
      .options = std::vector<Option>{{"FILE", Takes::one, "", "The scenario", true},
                                     fight_option(),
                                     {"--trace", Takes::one, "OUT", "Record the run, for spar-viewer and spar trace"},
                                     json_option()} +
                 load_options(),
      .run = run_one};
}

}  // namespace spar::cli
