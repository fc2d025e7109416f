#include "core/combat/impacts.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/areas.hpp"
#include "core/combat/blows.hpp"
#include "core/adventure/chairs.hpp"
#include "core/combat/combos.hpp"
#include "core/combat/effects.hpp"
#include "core/motion/steering.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

bool strike_single(Fight& fight, ActorId id, const Ability& ability) {
  const Actor& attacker = fight.state.actors[id];
  const ActorId target = attacker.action.target;
  if (!target || !can_be_hit(fight, target)) return false;
  if (!within(fight.state.actors[target].pos - attacker.pos, ability.range + ability.leeway)) return false;
  strike(fight, id, ability, target);
  return true;
}

SPAR_COLD bool kick_chairs(Fight& fight, ActorId id, const Ability& ability) {
  bool kicked = false;
  for (const ObjectId object : fight.stage.objects.ids()) {
    const ObjectSpec& spec = fight.stage.objects[object];
    if (spec.kind != ObjectKind::chair ||
        !area_hits(ability, fight.state.actors[id], fight.state.objects[object].pos, spec.box))
      continue;
    kick_chair(fight, id, object);
    kicked = true;
  }
  return kicked;
}

bool strike_area(Fight& fight, ActorId id, const Ability& ability) {
  bool reached = false;
  for (const ActorId other : fight.stage.other_team(id)) {
    if (!can_be_hit(fight, other) ||
        !area_hits(ability, fight.state.actors[id], fight.state.actors[other].pos, fight.stage.actors[other].box))
      continue;
    strike(fight, id, ability, other);
    reached = true;
  }
  return (!fight.stage.objects.empty() && kick_chairs(fight, id, ability)) || reached;
}

void find_targets(Fight& fight, ActorId id) {
  const Action& action = fight.state.actors[id].action;
  const Ability& ability = fight.ability_in(action.slot);
  if (!action.fumbled && (ability.area == Area::single ? strike_single(fight, id, ability)
                                                       : ability.area == Area::self || strike_area(fight, id, ability)))
    return;
  fight.record({.kind = action.fumbled ? EventKind::fumbled : EventKind::miss,
                .actor = id,
                .subject = fight.stage.slots[action.slot].ability.raw});
}

// Among the opponents in range of where the ability was pressed: each of the nearest in turn, or any.
void pick_target(Fight& fight, ActorId id, const Ability& ability) {
  Actor& attacker = fight.state.actors[id];
  std::vector<std::pair<std::int64_t, std::int32_t>>& near = fight.candidates;
  near.clear();
  for (const ActorId other : fight.stage.other_team(id)) {
    const Vec offset = fight.state.actors[other].pos - attacker.origin;
    const bool is_opponent = can_be_hit(fight, other) && (other == kPlayer || is_foe(fight.stage, fight.state, other));
    if (is_opponent && within(offset, ability.range)) near.emplace_back(farness(offset), other.raw);
  }
  attacker.action.target = {};
  attacker.aim = attacker.pos;
  if (near.empty()) return;
  const auto count = static_cast<std::int32_t>(near.size());
  const auto draw =
      static_cast<std::uint64_t>(attacker.uses) << 10U | static_cast<std::uint32_t>(attacker.action.repeat);
  const auto picked = near.begin() + (ability.picks == Picking::random
                                          ? fight.state.dice.roll(id, Purpose::pick, draw).between(0, count - 1)
                                          : attacker.action.repeat % count);
  std::ranges::nth_element(near, picked);
  attacker.action.target = {picked->second};
  attacker.aim = fight.state.actors[attacker.action.target].pos;
  face(attacker, attacker.aim);
}

// Everyone aims before anyone leaps, and leaps before anyone strikes, so that the order of the actors changes nothing.
SPAR_COLD void take_positions(Fight& fight) {
  for (const bool is_aiming : {true, false}) {
    for (const ActorId id : fight.stage.actors.ids()) {
      const Action& action = fight.state.actors[id].action;
      if (action.lands > fight.now() || fight.is_plain(action.slot)) continue;
      if (!is_aiming) land_lunge(fight, id);
      if (is_aiming && fight.ability_in(action.slot).picks != Picking::same)
        pick_target(fight, id, fight.ability_in(action.slot));
    }
  }
}

SPAR_COLD void land_with_extras(Fight& fight, ActorId id) {
  Actor& attacker = fight.state.actors[id];
  Action& action = attacker.action;
  const Ability& ability = fight.ability_in(action.slot);
  if (ability.area == Area::circle || ability.area == Area::box) {
    fight.record({.kind = EventKind::landed,
                  .actor = id,
                  .subject = fight.stage.slots[action.slot].ability.raw,
                  .pos = whole_pixels(centre_of(ability, attacker))});
  }
  const std::size_t earlier_blows = fight.blows.size();
  find_targets(fight, id);
  if (!action.fumbled) fight.casts.push_back({id, action.slot});
  if (++action.repeat < ability.repeats) {
    action.lands += ability.interval;
    return;
  }
  chain_impact(fight, id, fight.blows.size() > earlier_blows);
  action = {};
  fight.announce(kSceneNews);
}

}  // namespace

void land_impacts(Fight& fight) {
  if (fight.has_extras) [[unlikely]]
    take_positions(fight);
  Millis next = kNever;
  for (const ActorId id : fight.stage.actors.ids()) {
    Action& action = fight.state.actors[id].action;
    if (action.lands <= fight.now()) {
      if (fight.is_plain(action.slot)) [[likely]] {
        find_targets(fight, id);
        action = {};
      } else {
        land_with_extras(fight, id);
      }
      fight.announce(kActionNews);
    }
    schedule(next, action.lands);
  }
  fight.agenda.impacts = next;

  for (Blow& blow : fight.blows) deliver(fight, blow);
  if (fight.has_extras) [[unlikely]] {
    for (const Blow& blow : fight.blows) apply_effects_of(fight, blow);
    for (const Cause& cast : fight.casts) apply_effects(fight, cast, Timing::impact, Recipient::self, cast.actor);
    fight.casts.clear();
  }
  fight.blows.clear();
}

}  // namespace spar
