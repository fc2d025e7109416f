#include "run/reasons.hpp"

#include <set>

#include "run/narration.hpp"

namespace spar {
namespace {

constexpr std::size_t kMostReasons = 3;

// A snapshot before the steps of each of those instants, and another after each of them.
std::vector<Step> with_probes(const std::vector<Step>& script, const std::set<Millis>& times) {
  std::vector<Step> steps;
  auto time = times.begin();
  for (const Step& step : script) {
    for (; time != times.end() && *time <= step.at; ++time) steps.push_back({.at = *time});
    if (step.is_check()) continue;
    steps.push_back(step);
    if (times.contains(step.at)) steps.push_back({.at = step.at});
  }
  for (; time != times.end(); ++time) steps.push_back({.at = *time});
  return steps;
}

// A knockback comes after every impact of its round.
State without_knockbacks(State after, const State& before, std::span<const Event> events) {
  for (const Event& event : events) {
    if (event.kind == EventKind::knockback && before.actors.holds(event.actor))
      after.actors[event.actor].pos = before.actors[event.actor].pos;
  }
  return after;
}

}  // namespace

WhyByEvent why_each_missed(const Scenario& scenario, const Events& events, std::span<const std::size_t> wanted) {
  std::set<Millis> times;
  for (const std::size_t index : wanted) times.insert(events[index].time);
  const std::set<std::size_t> indices{wanted.begin(), wanted.end()};
  const std::vector<Step> script = with_probes(scenario.script, times);
  Events log;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight), &log);
  WhyByEvent reasons;
  State before;
  std::size_t seen = 0;
  const auto look = [&] {
    const State after = without_knockbacks(fight.state, before, std::span{log}.subspan(seen));
    for (; seen < log.size(); ++seen) {
      if (!indices.contains(seen)) continue;
      if (const std::optional<Why> why = why_missed(scenario.stage, before, after, log[seen]))
        reasons.emplace(seen, *why);
    }
    before = fight.state;
  };
  for (const Millis time : times) {
    play_until(fight, script, time - 1_ms);
    before = fight.state;
    seen = log.size();
    play_until(fight, script, time, [&](const Step& /*probe*/, const State& /*state*/) { look(); });
    look();
  }
  return reasons;
}

WhyByEvent why_each_missed(const Scenario& scenario, const Events& events) {
  std::vector<std::size_t> wanted;
  for (std::size_t index = 0; index < events.size(); ++index) {
    if (can_be_explained(events[index])) wanted.push_back(index);
  }
  return wanted.empty() ? WhyByEvent{} : why_each_missed(scenario, events, wanted);
}

std::vector<Why> why_each_is_idle(const Stage& stage, const State& state) {
  std::vector<Why> reasons;
  for (const ActorId id : state.npcs()) {
    if (const std::optional<Why> why = state.actors[id].uses == 0 ? why_idle(stage, state, id) : std::nullopt)
      reasons.push_back(*why);
  }
  return reasons;
}

std::string idle_line(const Stage& stage, const State& state, const Why& why) {
  const bool acts = why.kind == WhyKind::under_way || why.kind == WhyKind::only_triggers;
  return word_or_quoted(name_of(stage, state, why.actor)) + (acts ? ": " : " is not attacking: ") +
         to_text(stage, state, why);
}

std::vector<Why> hold_ups_for(const Stage& stage, const State& state, std::string_view path) {
  const auto starts_with_any = [&](std::initializer_list<std::string_view> starts) {
    return std::ranges::any_of(starts, [&](std::string_view start) { return path.starts_with(start); });
  };
  const bool is_of_harm = starts_with_any({"player.hp", "player.ko", "player.shield", "player.stunned", "hud.hearts"});
  if (!is_of_harm && starts_with_any({"player.", "hud.", "objects.", "doors.", "rooms.", "objectives."})) return {};
  std::vector<Why> reasons;
  if (const std::optional<Why> why = is_of_harm ? std::nullopt : why_not_yet(state, kPlayer)) reasons.push_back(*why);
  Fight copy = start_fight(stage, state);
  for (const ActorId id : state.npcs()) {
    if (reasons.size() == kMostReasons) break;
    const Actor& npc = state.actors[id];
    const std::string own = "npcs." + name_of(stage, state, id) + ".";
    const bool is_named = path.starts_with(own);
    // An NPC's health is someone else's doing.
    const bool is_of_its_deeds =
        is_named && starts_with_any({own + "uses", own + "pos", own + "animation", own + "facing"});
    const bool could_matter = path.starts_with("npcs.")
                                  ? !is_named && npc.fights() && npc.controller != Controller::passive
                                  : is_of_harm || npc.controller != Controller::passive;
    if (!is_of_its_deeds && (!could_matter || npc.ko)) continue;
    if (const std::optional<Why> why = npc.action.slot ? why_not_yet(state, id) : why_idle(copy, id))
      reasons.push_back(*why);
  }
  return reasons;
}

void add_latest_misses(const Scenario& scenario, Run& run) {
  const std::span<Failure> failures = std::span{run.failures}.first(std::min(run.failures.size(), kMostFailuresShown));
  std::vector<std::vector<std::size_t>> latest;
  std::vector<std::size_t> wanted;
  for (std::size_t told = 0; const Failure& failure : failures) {
    std::vector<std::size_t>& own = latest.emplace_back();
    const auto before = static_cast<std::size_t>(failure.events_before);
    for (std::size_t index = before; index > told && own.size() < kMostReasons; --index) {
      if (can_be_explained(run.events[index - 1])) own.push_back(wanted.emplace_back(index - 1));
    }
    told = std::max(told, before);
  }
  if (wanted.empty()) return;
  const WhyByEvent reasons = why_each_missed(scenario, run.events, wanted);
  for (std::size_t place = 0; Failure & failure : failures) {
    for (const std::size_t index : latest[place++]) {
      const auto why = reasons.find(index);
      if (why == reasons.end()) continue;
      failure.why.insert(failure.why.begin(), event_line(scenario.stage, run.state, run.events[index]) + ": " +
                                                  to_text(scenario.stage, run.state, why->second));
    }
  }
}

}  // namespace spar
