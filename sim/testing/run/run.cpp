#include "run/run.hpp"

#include <fmt/core.h>

#include "io/errors.hpp"
#include "play/invariants.hpp"
#include "play/paths.hpp"
#include "run/narration.hpp"
#include "text/escape.hpp"
#include "text/numbers.hpp"
#include "text/phrases.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostEvents = 2'000'000;
constexpr std::size_t kMostSnapshotElements = 1'000'000;

void check_expectations(const Stage& stage, const Step& step, const State& state, Run& run) {
  const StateView view{stage, state};
  for (const Expectation& expectation : step.expectations) {
    const Value value = read_path(view, expectation);
    ++run.checks;
    if (matches(expectation.pattern, value)) continue;
    run.failures.push_back({.time = step.at,
                            .line = expectation.line,
                            .path = spell_path(stage, expectation),
                            .expected = expectation.written,
                            .actual = to_text(value),
                            .events_before = static_cast<std::int32_t>(run.events.size())});
  }
}

}  // namespace

void require_few_events(const Fight& fight) {
  if (fight.events->size() <= kMostEvents) return;
  throw InputError(fmt::format("by {}, the run is over the limit of 2 million events", format_time(fight.now())),
                   "shorten it, or use `spar batch`, which keeps no events");
}

Run run_scenario(const Scenario& scenario, const std::function<void(const State&)>& on_instant) {
  const Stage& stage = scenario.stage;
  Run run;
  std::size_t elements = 0;
  const OnCheck on_check = [&](const Step& step, const State& state) {
    if (step.verb == Verb::expect) {
      check_expectations(stage, step, state, run);
      return;
    }
    run.snapshots.push_back({.name = step.name, .time = step.at, .line = step.line, .hud = hud_of(stage, state)});
    elements += run.snapshots.back().hud.elements.size();
    if (elements > kMostSnapshotElements)
      throw InputError("the run's snapshots are over the limit of 1 million HUD elements");
  };

  Fight fight = start_fight(stage, opening_state(stage, scenario.fight), &run.events);
  constexpr Millis kSlice = 5000_ms;
  Millis wakes = kNever;
  bool checks_invariants = !scenario.invariants.empty();
  run.checks = std::ssize(scenario.invariants);
  for (bool is_over = false; !is_over;) {
    const Millis until = on_instant || checks_invariants
                             ? std::min(next_instant(fight, scenario.script), std::exchange(wakes, kNever))
                             : fight.now() + kSlice;
    is_over = play_run(fight, scenario, until, on_check);
    if (const Invariant* const broken = checks_invariants ? broken_invariant(scenario, fight, wakes) : nullptr) {
      run.failures.push_back(
          {fight.now(), broken->line, broken->written, "true", "false", static_cast<std::int32_t>(run.events.size())});
      checks_invariants = false;
    }
    if (on_instant) on_instant(fight.state);
    require_few_events(fight);
  }
  run.state = std::move(fight.state);
  run.snapshots.push_back({.time = run.state.time, .hud = hud_of(stage, run.state)});
  return run;
}

std::string report_failures(const Stage& stage, const Run& run, std::string_view file) {
  return report_failures(run.failures, file,
                         [&](std::size_t index) { return event_line(stage, run.state, run.events[index]); });
}

std::string report_failures(const std::vector<Failure>& failures, std::string_view file,
                            const std::function<std::string(std::size_t)>& tell_event,
                            const std::function<std::string(std::size_t)>& tell_more) {
  constexpr std::size_t kMostShown = 5;
  constexpr std::int32_t kEventsShown = 4;
  std::string report;
  std::int32_t events_told = 0;
  for (std::size_t index = 0; index < std::min(failures.size(), kMostShown); ++index) {
    const Failure& failure = failures[index];
    report +=
        fmt::format("{}:{}: at {}, {} is {}, expected {}\n", printable(file), failure.line, format_time(failure.time),
                    printable(failure.path), ticked(failure.actual, 400) + (tell_more ? tell_more(index) : ""),
                    ticked(failure.expected, 400));
    for (events_told = std::max(events_told, failure.events_before - kEventsShown); events_told < failure.events_before;
         ++events_told) {
      report += "    after " + tell_event(static_cast<std::size_t>(events_told)) + "\n";
    }
  }
  if (failures.size() > kMostShown) {
    report += fmt::format("... and {}\n",
                          counted(std::ssize(failures) - std::int64_t{kMostShown}, "more failed expectation"));
  }
  return report;
}

}  // namespace spar
