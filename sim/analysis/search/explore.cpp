#include "search/explore.hpp"

#include <fmt/format.h>

#include "load/step_text.hpp"
#include "play/playback.hpp"
#include "search/climb.hpp"
#include "text/escape.hpp"

namespace spar {
namespace {

Attainment attainment_of(const Scenario& scenario, const Script& script, const Goal& goal, Events* events = nullptr) {
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight), events);
  play_until(fight, script, scenario.ends, {}, StopAt::outcome);
  return goal.attainment_in(scenario, fight.state);
}

// One at each of the first changes of anyone's health, and one at the end.
Script expectations_for(const Scenario& scenario, const Goal& goal) {
  constexpr std::size_t kMostChecks = 12;
  Events events;
  attainment_of(scenario, scenario.script, goal, &events);
  Script probes;
  for (const Event& event : events) {
    const bool is_new = event.time < scenario.ends && (probes.empty() || probes.back().at < event.time);
    if (whose_health_changed(event) && is_new && probes.size() < kMostChecks) probes.push_back({.at = event.time});
  }
  probes.push_back({.at = scenario.ends});

  Script checks;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  play_until(fight, interleaved(scenario.script, probes), scenario.ends, [&](const Step& probe, const State& state) {
    checks.push_back(expecting(scenario.stage, state));
    if (probe.at < scenario.ends)
      std::erase_if(checks.back().expectations, [](const Expectation& each) { return !each.path.ends_with(".hp"); });
  });
  return checks;
}

Override policy_override(const std::string& text) { return parse_override("policy", "player.policy=" + text); }

Setup with_duration(const Setup& setup, RuleLibrary& library) {
  Problems reported_later;
  const bool has_duration =
      ingredients_of(setup.document, setup.options, library, reported_later).root->find("duration") != nullptr;
  return has_duration
             ? setup
             : setup.with({parse_override(
                   "duration", "duration=" + format_time(std::max(setup.build(library).ends, kDefaultTimeLimit)))});
}

}  // namespace

Setup setup_to_explore(const Setup& setup, RuleLibrary& library) {
  const Setup timed = with_duration(setup, library);
  return timed.build(library).stage.player().controller == Controller::policy ? timed.with({policy_override("none")})
                                                                              : timed;
}

Exploration explore(Scenario scenario, const Goal& goal, const SearchLimits& limits, std::size_t jobs) {
  scenario.script = staging_of(scenario.script);
  const Climb found = climb(scenario, goal, limits, jobs);
  const auto rank_with = [&](const Script& inputs) {
    return goal.rank_of(attainment_of(scenario, interleaved(scenario.script, inputs), goal));
  };
  const auto best = rank_with(found.inputs);
  const ScriptTest is_as_good = [&](const Script& changed) { return rank_with(changed) <= best; };
  const Script inputs = tidied(shrunk(found.inputs, is_as_good), limits.min_gap, is_as_good);

  scenario.script = interleaved(scenario.script, inputs);
  const Attainment attained = attainment_of(scenario, scenario.script, goal);
  scenario.ends = attained.time;
  std::erase_if(scenario.script, [&](const Step& step) { return step.at > scenario.ends; });
  scenario.script = interleaved(scenario.script, expectations_for(scenario, goal));
  scenario.title = fmt::format("The {} {} found: {}", goal.minimises ? "least" : "most", name_of(goal.metric),
                               to_text(goal, attained));
  return {attained, std::move(scenario), std::ssize(inputs), found.plays};
}

std::optional<Baseline> best_policy(const Setup& setup, const Goal& goal, RuleLibrary& library) {
  const Setup bare = setup_to_explore(setup, library);
  const Stage stage = bare.build(library).stage;
  std::vector<std::pair<std::string, Setup>> rivals{{"its own", with_duration(setup, library)}};
  for (const AbilityId ability : stage.players_kit().abilities) {
    const std::string& name = stage.rules.abilities[ability].name;
    rivals.emplace_back(name + " alone",
                        bare.with({policy_override("{priorities: [{use: " + quoted_text(name) + "}]}")}));
  }
  rivals.emplace_back("every ability in order", bare.with({policy_override("{}")}));
  Problems reported_already;
  const Ingredients parts = ingredients_of(setup.document, setup.options, library, reported_already);
  for (const PolicyDraft& named : parts.base->set.policies)
    rivals.emplace_back(named.name, bare.with({policy_override(quoted_text(named.name))}));

  std::optional<Baseline> best;
  for (const auto& [name, rival] : rivals) {
    try {
      const Scenario scenario = rival.build(library);
      if (scenario.stage.player().controller != Controller::policy) continue;
      const Attainment attained = attainment_of(scenario, staging_of(scenario.script), goal);
      if (!best || goal.rank_of(attained) < goal.rank_of(best->attained)) best = {name, attained};
    } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): a named policy may be for another kit.
    }
  }
  return best;
}

}  // namespace spar
