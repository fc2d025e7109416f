#include "search/fuzz.hpp"

#include "core/base/encoding.hpp"
#include "io/parallel.hpp"
#include "play/invariants.hpp"
#include "play/playback.hpp"
#include "run/run.hpp"
#include "search/random_play.hpp"

namespace spar {
namespace {

// A copy that has been through the encoding starts with nothing worked out, so it also tests the shortcuts.
bool has_same_future(const Scenario& scenario, const State& copied, const State& end) {
  Fight copy = start_fight(scenario.stage, decode<State>(encode(copied)));
  play_until(copy, scenario.script, end.time);
  return copy.state == end;
}

std::string fault_in(const Scenario& scenario, const Fight& fight, Invariants& built_in, bool checks_hud,
                     Millis& wakes) {
  if (std::string fault = built_in.broken_in(fight.state, *fight.events); !fault.empty()) return fault;
  if (const Invariant* const own = broken_invariant(scenario, fight, wakes))
    return "the invariant " + own->name + " does not hold: " + own->written;
  return checks_hud ? layout_fault_in(screen_hud_of(fight.stage, fight.state)) : "";
}

Scenario scenario_of_run(const Scenario& own, std::int64_t run, Millis length) {
  Scenario scenario = own;
  std::erase_if(scenario.script, [](const Step& step) { return step.is_check(); });
  if (run == 0) return scenario;
  Chooser choose{own.stage.seed, static_cast<std::uint64_t>(run)};
  Script inputs = random_inputs(own.stage, length, choose);
  if (own.stage.player().controller == Controller::policy && choose.one_in(2))
    inputs.insert(inputs.begin(), Step{.verb = Verb::control});
  // Half of the runs take over part of the way through the scenario's own script, to reach what lies deep in it.
  const Millis from = choose.one_in(2) && !own.script.empty() ? choose.pick(own.script).at : Millis{-1};
  Script opening = staging_of(own.script);
  std::erase_if(opening, [&](const Step& step) { return step.at <= from; });
  std::erase_if(scenario.script, [&](const Step& step) { return step.at > from; });
  for (Step& step : inputs) step.at += std::max(from, 0_ms);
  scenario.fight = static_cast<std::uint64_t>(run);
  scenario.ends = std::min(std::max(from, 0_ms) + length, kLongestRun);
  scenario.script = interleaved(interleaved(scenario.script, opening), inputs);
  return scenario;
}

FuzzFinding shrink_finding(Scenario scenario, const Violation& violation, std::int64_t run) {
  FuzzFinding finding{.run = run, .inputs_before = std::ssize(scenario.script)};
  const ScriptTest still_breaks = [&](const Script& script) {
    Scenario tried = scenario;
    tried.script = script;
    return violation_in(tried).value_or(Violation{}).what == violation.what;
  };
  scenario.script = shrunk(hurried(shrunk(scenario.script, still_breaks), still_breaks), still_breaks);
  finding.violation = violation_in(scenario).value_or(violation);
  scenario.ends = finding.violation.time;
  std::erase_if(scenario.script, [&](const Step& step) { return step.at > scenario.ends; });
  scenario.title = "Found by fuzzing: " + violation.what;
  finding.scenario = std::move(scenario);
  return finding;
}

}  // namespace

std::optional<Violation> violation_in(const Scenario& scenario) {
  Events events;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight), &events);
  Invariants built_in{scenario.stage};
  std::vector<State> copies;
  Millis wakes = kNever;
  while (fight.now() < scenario.ends) {
    const std::size_t events_before = events.size();
    const Millis time = std::min({next_instant(fight, scenario.script), std::exchange(wakes, kNever), scenario.ends});
    play_until(fight, scenario.script, time);
    require_few_events(fight);
    const bool checks_hud = events.size() > events_before ||
                            std::ranges::binary_search(scenario.script, time, {}, &Step::at) || time == scenario.ends;
    if (const std::string fault = fault_in(scenario, fight, built_in, checks_hud, wakes); !fault.empty())
      return Violation{fault, time};
    if (copies.size() < 2 && time >= scenario.ends / 3 * static_cast<std::int32_t>(copies.size() + 1))
      copies.push_back(fight.state);
  }
  const bool all_agree =
      std::ranges::all_of(copies, [&](const State& copy) { return has_same_future(scenario, copy, fight.state); });
  return all_agree ? std::nullopt : std::optional{Violation{"a copy of the state has another future", fight.now()}};
}

std::optional<FuzzFinding> fuzz(const Scenario& scenario, std::int64_t runs, Millis length, std::size_t jobs) {
  constexpr std::int64_t kRunsAtOnce = 64;
  for (std::int64_t first = 0; first < runs; first += kRunsAtOnce) {
    std::vector<std::optional<Violation>> found(static_cast<std::size_t>(std::min(kRunsAtOnce, runs - first)));
    parallel_for(found.size(), jobs, [&](std::size_t index, std::size_t /*worker*/) {
      found[index] = violation_in(scenario_of_run(scenario, first + static_cast<std::int64_t>(index), length));
    });
    for (std::int64_t run = first; const std::optional<Violation>& violation : found) {
      if (violation) return shrink_finding(scenario_of_run(scenario, run, length), *violation, run);
      ++run;
    }
  }
  return std::nullopt;
}

}  // namespace spar
