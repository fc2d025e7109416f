#include "core/combat/impacts.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/areas.hpp"
#include "core/combat/combos.hpp"
#include "core/combat/effects.hpp"
#include "core/combat/hits.hpp"
#include "core/combat/lunges.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/targets.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

// Among the foes in range of where the ability was pressed: any, or the nearest of those picked least often.
void pick_target(Fight& fight, ActorId id, const Ability& ability) {
  Actor& attacker = fight.state.actors[id];
  LastPress& press = attacker.press;
  std::vector<std::pair<std::int64_t, std::int32_t>>& near = fight.candidates;
  near.clear();
  for (const ActorId other : fight.opponents_of(id)) {
    const Vec offset = fight.state.actors[other].pos - press.origin;
    if (is_fair_game(fight, other) && within(offset, press.range)) near.emplace_back(farness(offset), other.raw);
  }
  attacker.action.target = {};
  press.aim = attacker.pos;
  if (near.empty()) return;
  std::ranges::sort(near);
  auto picked = near.begin();
  if (ability.picks == Picking::random) {
    const auto draw =
        static_cast<std::uint64_t>(attacker.uses) << 10U | static_cast<std::uint32_t>(attacker.action.repeat);
    picked += fight.state.dice.roll(id, Purpose::pick, draw).between(0, static_cast<std::int32_t>(near.size()) - 1);
  } else {
    picked = std::ranges::min_element(
        near, {}, [&](auto each) { return std::ranges::count(press.picked, ActorId{each.second}); });
    press.picked.push_back({picked->second});
  }
  attacker.action.target = {picked->second};
  press.aim = fight.state.actors[attacker.action.target].pos;
  face(attacker, press.aim);
  fight.wake(id);
}

SPAR_COLD void take_positions(Fight& fight) {
  for (const ActorId id : fight.acting) {
    const Action& action = fight.state.actors[id].action;
    const Ability& ability = fight.ability_in(action.slot);
    if (ability.picks != Picking::same && !action.fumbled) pick_target(fight, id, ability);
  }
  land_lunges(fight);
  catch_up(fight);
}

// Adds them to `fight.selected`. An area spares its user's team.
void find_targets(Fight& fight, ActorId id, const Ability& ability) {
  const Actor& attacker = fight.state.actors[id];
  if (ability.area == Area::single) {
    const ActorId target = attacker.action.target;
    if (target && can_be_hit(fight, target) &&
        within(fight.state.actors[target].pos - attacker.pos, attacker.press.reach()))
      fight.selected.push_back(target);
    return;
  }
  for (const ActorId other : fight.opponents_of(id)) {
    const Actor& target = fight.state.actors[other];
    if (can_be_hit(fight, other) && area_hits(ability, attacker, target.pos, target.box))
      fight.selected.push_back(other);
  }
}

SPAR_COLD Damage damage_instead(const Fight& fight, ActorId id, const Slot& slot, const Damage& own) {
  const Shared<Damage>& of_actor = fight.archetype_of(id).damage;
  const SlotId dealing = slot.deals_as ? slot.deals_as : fight.state.actors[id].action.slot;
  const bool is_first = dealing.raw == fight.state.actors[id].slots.first;
  const Damage& amounts = of_actor && is_first ? *of_actor : fight.ability_in(dealing).damage;
  Damage damage = own;
  damage.low = slot.deals_instead >= 0 ? Amount{number(slot.deals_instead)} : amounts.low;
  damage.high = amounts.high;
  damage.is_rolled = slot.deals_instead < 0 && amounts.is_rolled;
  return damage;
}

// True if any blow got through.
bool strike_all(Fight& fight, ActorId id, const Damage& damage) {
  const Actor& attacker = fight.state.actors[id];
  Cause cause = cause_of_action(fight, id);
  cause.hit.targets = static_cast<std::int32_t>(fight.selected.size());
  bool has_landed = false;
  for (const ActorId target : fight.selected) {
    cause.target = target;
    cause.dice = dice_of_the_moment(fight, attacker);
    const Hit hit{HitKind::blow, target, damage, 1, attacker.action.bonus, attacker.press.measures.knockback};
    has_landed = resolve_hit(fight, hit, cause) || has_landed;
  }
  fight.selected.clear();
  return has_landed;
}

// True if it counts as a step of a combo.
bool strike(Fight& fight, ActorId id) {
  const Actor& attacker = fight.state.actors[id];
  const Slot& slot = fight.state.slots[attacker.action.slot];
  const Ability& ability = fight.ability_in(attacker.action.slot);
  const auto record = [&](EventKind kind, Pixel pos = {}) {
    fight.record({.kind = kind, .actor = id, .subject = slot.ability.raw, .pos = pos});
  };
  if (ability.area == Area::circle || ability.area == Area::box)
    record(EventKind::landed, whole_pixels(centre_of(ability, attacker)));
  if (attacker.action.fumbled) {
    record(EventKind::fumbled);
    return false;
  }
  if (ability.area == Area::self) return true;
  find_targets(fight, id, ability);
  const bool has_reached = !fight.selected.empty();
  const Shared<Damage>& of_actor = fight.archetype_of(id).damage;
  bool has_landed = false;
  if (slot.deals_as || slot.deals_instead >= 0) {
    has_landed = strike_all(fight, id, damage_instead(fight, id, slot, ability.damage));
  } else {
    has_landed = strike_all(fight, id,
                            of_actor && attacker.action.slot.raw == attacker.slots.first ? *of_actor : ability.damage);
  }
  const bool has_struck_more =
      ability.area != Area::single && fight.hooks.on_area != nullptr && fight.hooks.on_area(fight, id);
  if (!has_reached && !has_struck_more) record(EventKind::miss);
  return has_landed;
}

// Those for each target of a blow, and then those for each impact.
SPAR_COLD void resolve_impact_effects(Fight& fight, std::size_t first_blow) {
  const auto resolve = [&](Cause cause, bool is_for_target) {
    const std::vector<Effect>& effects = fight.stage.rules.abilities[{cause.topic.id}].effects;
    for (const Effect& effect : effects) {
      if (effect.at == Timing::impact && (effect.to.whom == Whom::target) == is_for_target)
        resolve_effect(fight, effect, cause);
    }
  };
  const std::vector<Result>& results = fight.pending.results;
  for (std::size_t blow = first_blow, last = results.size(); blow < last; ++blow) {
    if (!results[blow].is_spared) resolve(results[blow].cause, true);
  }
  for (const ActorId id : fight.acting) {
    if (!fight.state.actors[id].action.fumbled) resolve(cause_of_action(fight, id), false);
  }
}

void finish_impact(Fight& fight, ActorId id) {
  Actor& attacker = fight.state.actors[id];
  Action& action = attacker.action;
  if (++action.repeat < attacker.press.measures.repeats) {
    action.lands += attacker.press.measures.interval;
    schedule(fight.agenda.impacts, action.lands);
    return;
  }
  if (fight.stage.rules.combos.window > 0_ms) land_in_combo(fight, id, action.has_landed);
  action = {};
}

}  // namespace

void land_impacts(Fight& fight) {
  SPAR_ASSERT(fight.selected.empty());
  bool does_more_than_strike = false;
  fight.acting.clear();
  fight.agenda.impacts = kNever;
  for (const ActorId id : fight.state.actors.ids()) {
    const Action& action = fight.state.actors[id].action;
    if (action.lands > fight.now()) {
      schedule(fight.agenda.impacts, action.lands);
      continue;
    }
    SPAR_ASSERT(action.lands == fight.now());
    const Ability& ability = fight.ability_in(action.slot);
    does_more_than_strike = does_more_than_strike || !ability.effects.empty() || ability.picks != Picking::same;
    fight.acting.push_back(id);
  }
  if (fight.acting.empty()) return;
  does_more_than_strike = does_more_than_strike || !fight.takes_shortcuts();

  if (does_more_than_strike) take_positions(fight);
  const std::size_t first_blow = fight.pending.results.size();
  for (const ActorId id : fight.acting) fight.state.actors[id].action.has_landed = strike(fight, id);
  if (does_more_than_strike) resolve_impact_effects(fight, first_blow);
  for (const ActorId id : fight.acting) finish_impact(fight, id);
  fight.announce(kActionChange);
}

}  // namespace spar
