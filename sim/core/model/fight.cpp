#include "core/model/fight.hpp"

#include <utility>

#include "core/model/witness.hpp"

namespace spar {
namespace {

template <class Test>
bool any_traits_in(const Rules& rules, const Test& test) {
  const auto in_row = [&](const auto& row) { return test(row.traits); };
  return std::ranges::any_of(rules.buffs, in_row) || std::ranges::any_of(rules.passives, in_row) ||
         std::ranges::any_of(rules.kits, in_row);
}

bool has_aura(const Traits& traits) { return !traits.auras.empty(); }

bool hears_touch(const Traits& traits) {
  return std::ranges::count(traits.triggers, SignalKind::touch, &Trigger::event) > 0;
}

bool has_live_traits(const Traits& traits) {
  return has_aura(traits) || hears_touch(traits) ||
         std::ranges::any_of(traits.modifiers, [](const Modifier& each) { return each.value.expression.size() > 0; });
}

Vec largest_body_in(const Rules& rules) {
  Box largest;
  for (const Kit& kit : rules.kits) largest = largest.joined({{}, kit.box});
  return largest.high;
}

bool needs_watching(const PoolRules& pool) {
  return pool.max.expression || pool.delay.expression || pool.every.expression;
}

bool needs_watching(const Stage& stage) {
  const Rules& rules = stage.rules;
  const auto by_kit = [](const Kit& kit) {
    return kit.run_speed.expression || needs_watching(kit.shield) || needs_watching(kit.resource);
  };
  const auto by_ability = [](const Ability& ability) {
    return ability.range.expression || ability.cost.expression || ability.charges.expression;
  };
  const auto by_bases = [](const Archetype& archetype) {
    return std::ranges::any_of(archetype.bases, [](const AnyNumber& base) { return base.expression.size() > 0; });
  };
  return any_traits_in(rules, has_live_traits) || std::ranges::any_of(rules.kits, by_kit) ||
         std::ranges::any_of(rules.abilities, by_ability) || std::ranges::any_of(stage.archetypes, by_bases);
}

bool any_triggers_in(const Rules& rules) {
  const auto in_row = [](const auto& row) { return !row.triggers.empty(); };
  return any_traits_in(rules, in_row) || std::ranges::any_of(rules.abilities, in_row) ||
         std::ranges::any_of(rules.projectiles, in_row) || std::ranges::any_of(rules.zones, in_row);
}

}  // namespace

Fight::Fight(const Stage& played_on, State from, Events* log, Hooks above, Pace chosen)
    : stage(played_on),
      state(std::move(from)),
      events(log),
      hooks(above),
      pace(chosen),
      health(played_on.rules.decimals),
      has_live_stats(chosen == Pace::reference || needs_watching(played_on)),
      has_auras(chosen == Pace::reference || any_traits_in(played_on.rules, has_aura)),
      has_touches(chosen == Pace::reference || any_traits_in(played_on.rules, hears_touch)),
      has_triggers(chosen == Pace::reference || any_triggers_in(played_on.rules)),
      has_chairs(std::ranges::count(played_on.objects, ObjectKind::chair, &ObjectSpec::kind) > 0),
      has_frames(played_on.rules.movement.frame_rate > 0),
      keeps_surroundings(chosen == Pace::fast && !has_frames),
      largest_body(largest_body_in(played_on.rules)),
      navigator(played_on.plan),
      room_finder(played_on.plan),
      door_spots(door_spots_of(played_on.plan)),
      prey(played_on.teams.size()),
      fixed_measures(played_on.rules.abilities.size()),
      opponents_(played_on.teams.size()) {
  enrol_everyone();
  wake_everything();
}

void Fight::resume(const State& from) {
  const bool is_same_cast = state.actors.size() == stage.cast.size() && from.actors.size() == stage.cast.size();
  state = from;
  if (!is_same_cast) enrol_everyone();
  wake_everything();
}

void Fight::wake_everything() {
  agenda.statuses = agenda.timers = agenda.step = agenda.impacts = agenda.buttons = agenda.decisions = 0_ms;
  agenda.newcomers = agenda.knockouts = agenda.outcome = true;
  agenda.unheard = 0;
  agenda.listening = kAnyChange;
  std::ranges::fill(agenda.next_decisions, NextDecision{});
  agenda.unread = agenda.stat_inputs = has_live_stats ? kAnyChange : 0;
  agenda.auras = has_auras ? kWakeNow : Watch{};
  agenda.touches = has_touches ? kWakeNow : Watch{};
  std::ranges::fill(agenda.stats, has_live_stats ? kWakeNow : Watch{});
  door_survey.forget();
  traffic.has_new_movers = traffic.has_new_bodies = true;
  teams_with_known_prey = 0;
}

void Fight::enrol(ActorId id) {
  for (const TeamId team : opponents_.ids()) {
    if (team != state.actors[id].team) opponents_[team].push_back(id);
  }
  agenda.next_decisions.add({});
  agenda.stats.add(kWakeNow);
  pending.tolls.add({});
}

SPAR_COLD void Fight::enrol_everyone() {
  for (std::vector<ActorId>& opponents : opponents_) opponents.clear();
  agenda.next_decisions.clear();
  agenda.stats.clear();
  pending.tolls.clear();
  for (const ActorId id : state.actors.ids()) enrol(id);
}

bool Fight::refuse(Event refusal) {
  refusal.kind = EventKind::refused;
  state.actors[refusal.actor].last_refusal = refusal.reason;
  record(refusal);
  return false;
}

SPAR_COLD void Fight::append(Event event) const {
  event.time = now();
  event.line = line;
  events->push_back(event);
  if (witness != nullptr) witness->on_event(*this);
}

}  // namespace spar
