#include "run_in_game.hpp"

#include <fmt/format.h>

#include "console.hpp"
#include "game/game_run.hpp"
#include "game/messages.hpp"
#include "game_options.hpp"
#include "text/phrases.hpp"

namespace spar::cli {
namespace {

// No event or state path nests deeper than this, and copying what does could overflow the stack.
Json shallow_copy(const Answer& value, int levels = 4) {
  if (value.is_primitive()) return Json::parse(value.dump());
  Json copy = value.is_array() ? Json::array() : Json::object();
  if (levels == 0) return copy;
  for (const auto& [key, item] : value.items())
    (value.is_array() ? copy.emplace_back() : copy[key]) = shallow_copy(item, levels - 1);
  return copy;
}

Json game_run_json(const GameRun& run) {
  Json json{{"state", Json::object()}, {"events", Json::array()}, {"failures", Json::array()}};
  for (const auto& [path, value] : run.last_values.items()) {
    Json* node = &json["state"];
    for (const std::string_view key : split(path, '.')) node = &(*node)[std::string{key}];
    *node = shallow_copy(value);
  }
  for (const Answer& event : run.events) json["events"].push_back(shallow_copy(event));
  for (const auto& [failure, model] : run.failures)
    json["failures"].emplace_back(failure_json(failure))["model"] = model;
  json["unchecked"] = run.was_checked() ? Json{} : Json(run.why_not_checked());
  return json;
}

void print_game_run(const Scenario& scenario, const GameRun& run, std::string_view errors) {
  if (!scenario.title.empty()) print(toned(printable(scenario.title), Tone::bold) + "\n\n");
  print(run.events.empty() ? "The game reported no events\n" : "The game's events\n");
  for (const Answer& event : run.events) print("  " + tell_game_event(event) + "\n");
  if (!errors.empty()) {
    print("\nIts standard error\n");
    if (errors.ends_with('\n')) errors.remove_suffix(1);
    for (const std::string_view line : split(errors, '\n')) print("  " + printable(line) + "\n");
  }
  print("\n");
  const std::string checks = counted(run.held + std::ssize(run.failures), "expectation");
  if (!run.failures.empty())
    print(toned(fmt::format("{} of {} failed", run.failures.size(), checks), Tone::red) + "\n");
  if (!run.was_checked()) print(toned("Not checked: ", Tone::yellow) + run.why_not_checked() + "\n");
  if (run.failures.empty() && run.was_checked()) print(toned(checks + " held in the game", Tone::green) + "\n");
}

}  // namespace

Exit play_in_game(const Arguments& arguments, const Scenario& scenario, GameLink& game) {
  const GameRun run = run_in_game(scenario, game, tolerance_from(arguments));
  game.finish();
  if (arguments.has("--json")) {
    print(dump(game_run_json(run)));
  } else {
    print_game_run(scenario, run, game.errors());
  }
  print_error(report_failures(run, arguments.required("FILE")));
  return run.failures.empty() && run.was_checked() ? Exit::ok : Exit::check_failed;
}

}  // namespace spar::cli
