#include "core/impacts.hpp"

#include "core/abilities.hpp"
#include "core/health.hpp"
#include "core/movement.hpp"
#include "core/targets.hpp"

namespace spar {
namespace {

Range<std::int32_t> damage_of(const Fight& fight, ActorId id, SlotId slot) {
  const Stage& stage = fight.stage;
  if (stage.rules.switching.damage_from == DamageFrom::thrown || !stage.slots[slot].mode) {
    return stage.slots[slot].damage;
  }
  const Mode& mode = stage.rules.modes[fight.state.actors[id].hands.mode];
  const SlotId current = stage.slot_of(id, mode.ability);
  return current ? stage.slots[current].damage : Range<std::int32_t>{mode.stray_damage, mode.stray_damage};
}

Vec push_on(const Actor& attacker, const Actor& target, Length knockback) {
  if (knockback.raw == 0) return {};
  const Vec away = target.pos - attacker.pos;
  return scaled_to(away == Vec{} ? direction_of(attacker.facing) : away, knockback);
}

// Rolls the dice for one target that the attack has reached.
void strike(Fight& fight, ActorId id, const Ability& ability, ActorId target) {
  Actor& attacker = fight.state.actors[id];
  const SlotId slot = attacker.action.slot;
  const auto count = static_cast<std::uint32_t>(attacker.strikes++);
  const auto roll = [&](Purpose purpose) { return fight.state.dice.roll(id, purpose, count); };

  if (ability.hit_chance < kWhole && !roll(Purpose::hit).under(ability.hit_chance)) {
    fight.record(
        {.kind = EventKind::miss, .actor = id, .target = target, .subject = fight.stage.slots[slot].ability.raw});
    return;
  }
  const Range<std::int32_t> range = damage_of(fight, id, slot);
  const std::int32_t base = range.low == range.high ? range.low : roll(Purpose::damage).between(range.low, range.high);
  const bool critical = ability.crit_chance.raw > 0 && roll(Purpose::critical).under(ability.crit_chance);
  fight.blows.push_back({.attacker = id,
                         .target = target,
                         .slot = slot,
                         .damage = critical ? static_cast<std::int32_t>(share_of(base, ability.crit_multiplier)) : base,
                         .critical = critical,
                         .push = push_on(attacker, fight.state.actors[target], ability.knockback)});
}

bool strike_single(Fight& fight, ActorId id, const Ability& ability) {
  const Actor& attacker = fight.state.actors[id];
  const ActorId target = attacker.action.target;
  if (!target || !can_be_hit(fight, target)) return false;
  if (!within(fight.state.actors[target].pos - attacker.pos, ability.range + ability.leeway)) return false;
  strike(fight, id, ability, target);
  return true;
}

bool kick_chairs(Fight& fight, ActorId id, const Cone& cone) {
  bool kicked = false;
  for (const ObjectId object : fight.stage.objects.ids()) {
    const ObjectSpec& spec = fight.stage.objects[object];
    if (spec.kind != ObjectKind::chair) continue;
    if (!cone_hits_box(cone, fight.state.objects[object].pos - fight.state.actors[id].pos, spec.box)) continue;
    fight.record({.kind = EventKind::kicked, .actor = id, .subject = object.raw});
    kicked = true;
  }
  return kicked;
}

bool strike_cone(Fight& fight, ActorId id, const Ability& ability) {
  const Actor& attacker = fight.state.actors[id];
  const Cone cone{
      .facing = attacker.facing, .range = ability.range + ability.leeway, .degrees_each_side = ability.angle};
  bool reached = false;
  for (const ActorId other : fight.stage.other_team(id)) {
    if (!can_be_hit(fight, other)) continue;
    if (!cone_hits_box(cone, fight.state.actors[other].pos - attacker.pos, fight.stage.actors[other].box)) continue;
    strike(fight, id, ability, other);
    reached = true;
  }
  return (!fight.stage.objects.empty() && kick_chairs(fight, id, cone)) || reached;
}

void find_targets(Fight& fight, ActorId id) {
  Action& action = fight.state.actors[id].action;
  const Ability& ability = fight.stage.ability_in(action.slot);
  const bool reached = !action.fumbled && (ability.area == Area::single ? strike_single(fight, id, ability)
                                                                        : strike_cone(fight, id, ability));
  if (!reached) {
    fight.record({.kind = action.fumbled ? EventKind::fumbled : EventKind::miss,
                  .actor = id,
                  .subject = fight.stage.slots[action.slot].ability.raw});
  }
  action = {};
}

// A hit cancels a swing that can be staggered, and each further hit prolongs the stagger up to its limit.
void stagger(Fight& fight, ActorId id) {
  Actor& actor = fight.state.actors[id];
  if (actor.action.slot) {
    const Ability& ability = fight.stage.ability_in(actor.action.slot);
    if (ability.stagger == 0_ms || actor.action.telegraph_ends != kNever) return;
    actor.stagger = {.length = ability.stagger,
                     .limit = actor.action.began + std::min(ability.telegraph, ability.windup) + ability.stagger_limit};
    cancel_action(fight, id, EventKind::interrupted);
    stop(actor);
  } else if (actor.stagger.length == 0_ms || fight.now() >= actor.free_at) {
    return;
  }
  actor.free_at = std::max(fight.now(), std::min(fight.now() + actor.stagger.length, actor.stagger.limit));
  fight.announce(kSceneNews);
}

void deliver(Fight& fight, const Blow& blow) {
  Actor& target = fight.state.actors[blow.target];
  if (blow.target != kPlayer && !target.hostile) {
    target.hostile = true;
    fight.announce(kSceneNews);
    fight.record({.kind = EventKind::hostile, .actor = blow.target});
  }
  const std::int32_t dealt = drain_health(fight, blow.target, blow.damage);
  Slot& tally = fight.state.slots[blow.slot];
  ++tally.hits;
  tally.dealt += dealt;
  tally.overkill += blow.damage - dealt;
  fight.record({.kind = EventKind::hit,
                .actor = blow.attacker,
                .target = blow.target,
                .subject = fight.stage.slots[blow.slot].ability.raw,
                .amount = blow.damage,
                .hp = target.hp,
                .critical = blow.critical});
  if (target.hp == 0) return;
  stagger(fight, blow.target);
  if (blow.push != Vec{}) displace(fight, blow.target, target.pos + blow.push, EventKind::knockback);
}

}  // namespace

void land_impacts(Fight& fight) {
  Millis next = kNever;
  for (const ActorId id : fight.stage.actors.ids()) {
    const Action& action = fight.state.actors[id].action;
    if (action.lands <= fight.now()) {
      find_targets(fight, id);
      fight.announce(kActionNews);
    }
    schedule(next, action.lands);
  }
  fight.agenda.impacts = next;
  for (const Blow& blow : fight.blows) deliver(fight, blow);
  fight.blows.clear();
}

}  // namespace spar
