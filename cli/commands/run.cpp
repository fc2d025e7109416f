#include "run/run.hpp"

#include <fmt/format.h>

#include "commands.hpp"
#include "console.hpp"
#include "core/base/hash.hpp"
#include "game_options.hpp"
#include "golden/format.hpp"
#include "load/file_kind.hpp"
#include "replay/explain/explainer.hpp"
#include "replay/inspection.hpp"
#include "roster/career_paths.hpp"
#include "roster/career_text.hpp"
#include "run/json.hpp"
#include "run/narration.hpp"
#include "run/reasons.hpp"
#include "run_in_game.hpp"
#include "season/season_run.hpp"
#include "shared_options.hpp"
#include "text/escape.hpp"
#include "text/phrases.hpp"
#include "trace/recorder.hpp"

namespace spar::cli {
namespace {

Json failures_json(const std::vector<Failure>& failures) {
  Json list = Json::array();
  for (const Failure& failure : failures) list.push_back(failure_json(failure));
  return list;
}

void print_title(const std::string& title) {
  if (!title.empty()) print(toned(printable(title), Tone::bold) + "\n\n");
}

void print_checks(std::int64_t checks, std::int64_t failed) {
  if (checks == 0 && failed == 0) return;
  print(failed == 0 ? toned(counted(checks, "expectation") + " held", Tone::green) + "\n"
                    : toned(fmt::format("{} of {} failed", failed, counted(std::max(checks, failed), "expectation")),
                            Tone::red) +
                          "\n");
}

Json run_json(const Scenario& scenario, const Run& run) {
  const Stage& stage = scenario.stage;
  Json json{{"state", state_json(stage, run.state)},
            {"events", events_json(stage, run.state, run.events)},
            {"hash", hash_text(hash_of(run.state))},
            {"failures", failures_json(run.failures)},
            {"idle", Json::array()}};
  for (const auto& [index, why] : why_each_missed(scenario, run.events))
    json["events"][index]["why"] = to_text(stage, run.state, why);
  for (const Why& why : why_each_is_idle(stage, run.state))
    json["idle"].push_back({{"actor", name_of(stage, run.state, why.actor)}, {"why", to_text(stage, run.state, why)}});
  return json;
}

// A dummy that is passive needs no telling.
void print_idle(const Stage& stage, const State& state) {
  constexpr std::size_t kMostIdle = 10;
  std::vector<Why> reasons = why_each_is_idle(stage, state);
  std::erase_if(reasons,
                [](const Why& why) { return why.kind == WhyKind::passive || why.kind == WhyKind::knocked_out; });
  if (!reasons.empty()) print("\n");
  for (const Why& why : std::span{reasons}.first(std::min(reasons.size(), kMostIdle)))
    print(idle_line(stage, state, why) + "\n");
  if (reasons.size() > kMostIdle) print(fmt::format("... and {} more\n", reasons.size() - kMostIdle));
}

void print_run(const Scenario& scenario, const Run& run) {
  print_title(scenario.title);
  print(run.events.empty() ? "No events\n" : "Events\n");
  const WhyByEvent reasons = why_each_missed(scenario, run.events);
  for (std::size_t index = 0; const Event& event : run.events) {
    print(fmt::format("{:>9}  {}\n", format_time(event.time), narrate(scenario.stage, run.state, event)));
    if (const auto why = reasons.find(index++); why != reasons.end())
      print(fmt::format("{:>9}    why: {}\n", "", to_text(scenario.stage, run.state, why->second)));
  }
  print_idle(scenario.stage, run.state);
  print(fmt::format("\nHUD at {}\n{}\n", format_time(run.state.time), render_hud(run.snapshots.back().hud)));
  if (scenario.ends_at_outcome) {
    print(
        fmt::format("Outcome: {}\n", run.state.outcome == Outcome::undecided ? "timeout" : name_of(run.state.outcome)));
  }
  print_checks(run.checks, std::ssize(run.failures));
}

Json explanations_json(const Explanations& lines) {
  Json list = Json::array();
  for (const Explanation& line : lines) list.push_back({{"text", line.text}, {"parts", explanations_json(line.parts)}});
  return list;
}

Explanations explain_instant(const Scenario& scenario, const Run& run, Millis time) {
  if (time > run.state.time)
    throw InputError("--explain: the run is over by " + format_time(time), "it ends at " + format_time(run.state.time));
  const Trace trace = record_trace(scenario, {});
  return Explainer{trace}.of_instant(time).lines;
}

Exit play_season(const Arguments& arguments, const Season& season) {
  if (arguments.has("--trace"))
    throw InputError("a season has no trace", "spar-viewer opens the season itself, and `spar match` records a match");
  if (arguments.has("--explain")) throw InputError("--explain is for a fight, and this is a season");
  const SeasonRun run = run_season(season);
  if (arguments.has("--json")) {
    print(dump({{"state", readings_json(read_career_paths(run.visit.arcade()))},
                {"log", run.visit.log()},
                {"failures", failures_json(run.failures)}}));
  } else {
    print_title(season.title);
    for (const std::string& line : run.visit.log()) print(line + "\n");
    print("\n" + career_text(run.visit.arcade()) + "\n");
    print_checks(run.checks, std::ssize(run.failures));
  }
  print_error(report_failures(run, arguments.required("FILE")));
  return run.failures.empty() ? Exit::ok : Exit::check_failed;
}

Exit run_one(const Arguments& arguments) {
  const std::string& file = arguments.required("FILE");
  RuleLibrary library;
  const Document document = read_document(file);
  const LoadOptions options = load_options_from(arguments);
  if (const std::unique_ptr<GameLink> game = game_from(arguments, {"--trace", "--explain"}))
    return play_in_game(arguments, build_scenario(document, options, library), *game);
  if (kind_of(document) == FileKind::season) return play_season(arguments, build_season(document, options, library));
  const Scenario scenario = build_scenario(document, options, library);
  require_writable_outputs(arguments, {"--trace"}, library.files());
  const std::optional<Millis> explained = arguments.parsed("--explain", parse_instant);
  const Run run = run_scenario(scenario);
  const Explanations explanations = explained ? explain_instant(scenario, run, *explained) : Explanations{};
  if (const auto path = arguments.one("--trace"))
    write_trace(*path, record_trace(scenario, origin_of(document, options, library)));
  if (arguments.has("--json")) {
    Json json = run_json(scenario, run);
    if (explained) json["explanation"] = explanations_json(explanations);
    print(dump(json));
  } else if (explained) {
    print(to_text(explanations));
  } else {
    print_run(scenario, run);
  }
  print_error(report_failures(scenario.stage, run, document.path.string()));
  return run.failures.empty() ? Exit::ok : Exit::check_failed;
}

}  // namespace

Command run_command() {
  return {.name = "run",
          .summary = "Play one scenario; print its events and final HUD, and check its expect steps",
          .example = "spar run scenarios/first-punch.yaml --set abilities.jab.damage=12",
          .options =
              std::vector<Option>{{"FILE", Takes::one, "", "The scenario; - reads standard input", true},
                                  fight_option(),
                                  {"--trace", Takes::one, "OUT", "Record the run, for spar-viewer and spar trace"},
                                  {"--explain", Takes::one, "TIME", "Say why things happen as they do at this moment"},
                                  json_option()} +
              scenario_options() + game_options(),
          .run = run_one};
}

}  // namespace spar::cli
