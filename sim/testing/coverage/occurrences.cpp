#include "coverage/occurrences.hpp"

#include <fmt/format.h>

namespace spar {
namespace {

// Calls visit(path, trigger).
template <class AnyRules, class Visit>
void for_each_trigger(AnyRules& rules, const Visit& visit) {
  const auto in = [&](std::string_view section, const std::string& name, auto& triggers) {
    for (std::size_t place = 0; place < triggers.size(); ++place)
      visit(fmt::format("{}.{}.triggers.{}", section, name, place), triggers[place]);
  };
  for (auto& row : rules.abilities) in("abilities", row.name, row.triggers);
  for (auto& row : rules.buffs) in("buffs", row.name, row.traits.triggers);
  for (auto& row : rules.passives) in("passives", row.name, row.traits.triggers);
  for (auto& row : rules.projectiles) in("projectiles", row.name, row.triggers);
  for (auto& row : rules.zones) in("zones", row.name, row.triggers);
  for (auto& row : rules.kits) in("kits", row.name, row.traits.triggers);
}

// Firing leaves no event. So each trigger is given an empty effect with a chance, whose draws the state counts.
std::set<std::uint64_t> triggers_fired_in(Scenario scenario) {
  std::set<std::uint64_t> marks;
  for_each_trigger(scenario.stage.rules, [&](const std::string& /*path*/, Trigger& trigger) {
    trigger.effects.push_back({.kind = EffectKind::group, .chance = {percent(50)}, .stream = ~trigger.stream});
    marks.insert(~trigger.stream);
  });
  std::set<std::uint64_t> fired;
  if (marks.empty()) return fired;
  Fight fight = start_fight(scenario.stage, opening_state(scenario.stage, scenario.fight));
  play_run(fight, scenario);
  for (const Actor& actor : fight.state.actors) {
    for (const DrawCount& draw : actor.draws) {
      if (marks.contains(draw.stream)) fired.insert(~draw.stream);
    }
  }
  return fired;
}

}  // namespace

void Occurrences::add(const Occurrences& more) {
  abilities.insert(more.abilities.begin(), more.abilities.end());
  triggers.insert(more.triggers.begin(), more.triggers.end());
  refusals.insert(more.refusals.begin(), more.refusals.end());
}

Occurrences occurrences_in(const Scenario& scenario, const Run& run) {
  Occurrences seen{.triggers = triggers_fired_in(scenario)};
  for (const Event& event : run.events) {
    if (event.kind == EventKind::use) seen.abilities.insert(scenario.stage.rules.abilities[{event.subject}].name);
    if (event.kind == EventKind::refused) seen.refusals.insert(event.reason);
  }
  return seen;
}

Unseen unseen_in(const Rules& rules, const Occurrences& seen) {
  Unseen unseen;
  for (const Ability& ability : rules.abilities) {
    if (!seen.abilities.contains(ability.name)) unseen.abilities.push_back(ability.name);
  }
  for_each_trigger(rules, [&](const std::string& path, const Trigger& trigger) {
    if (!seen.triggers.contains(trigger.stream)) unseen.triggers.push_back(path);
  });
  for (std::size_t index = index_of(Refusal::none) + 1; index < kNames<Refusal>.size(); ++index) {
    if (!seen.refusals.contains(static_cast<Refusal>(index))) unseen.refusals.emplace_back(kNames<Refusal>[index]);
  }
  return unseen;
}

}  // namespace spar
