#include "core/control/policy.hpp"

#include "core/combat/abilities.hpp"
#include "core/combat/combos.hpp"
#include "core/formula/condition.hpp"
#include "core/control/dodging.hpp"
#include "core/control/errands.hpp"
#include "core/adventure/modes.hpp"
#include "core/motion/movement.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

// What the priorities say, given that nothing changes but the time.
struct Plan {
  const Priority* attack = nullptr;  // The entry in range that can go first.
  Millis attack_at = kNever;
  Length wanted_range{-1};  // That of the entry that could go first if distance were no object.
  Length longest_range;
  Millis wakes = kNever;
  News listens = kSceneNews | kStepNews;
};

Plan make_plan(const Fight& fight, ActorId id, ActorId target, Millis earliest) {
  const Actor& self = fight.state.actors[id];
  const Vec offset = fight.state.actors[target].pos - self.pos;
  const Millis free_at = std::max(earliest, self.free_at);
  Plan plan;
  if (self.chain.last_impact != kLongAgo && earliest < chain_breaks(fight.stage.rules, self))
    plan.wakes = chain_breaks(fight.stage.rules, self);
  Millis wanted_at = kNever;
  Millis passed_over = kNever;
  for (const Priority& entry : fight.stage.actors[id].policy.priorities) {
    if (!entry.when.code.empty()) {
      plan.listens = kAllNews;
      if (!condition_holds(fight, entry.when, id, target, plan.wakes)) continue;
    }
    const Ability& ability = fight.ability_in(entry.slot);
    const Millis ready = std::max(free_at, usable_at(fight, id, entry.slot));
    plan.longest_range = std::max(plan.longest_range, ability.range);
    if (ready < wanted_at) {
      wanted_at = ready;
      plan.wanted_range = ability.range;
    }
    if (ready < plan.attack_at && within(offset, ability.range)) {
      plan.attack = &entry;
      plan.attack_at = ready;
    }
    // An earlier entry takes over when it becomes ready.
    schedule(plan.wakes, passed_over);
    if (ready > free_at) schedule(passed_over, ready);
    if (entry.wait || plan.attack_at == free_at) break;
  }
  return plan;
}

void idle_as(Actor& actor, Idle cause, Millis now) {
  if (actor.mind.idling == cause) return;
  count_idle_time(actor.mind, actor.free_at, now);
  actor.mind.idling = cause;
}

// A reaction that has begun runs on until the use that it leads to.
void expect_to_be_able(Mind& mind, Millis able_at, Millis now) {
  if (mind.able_at >= now) mind.able_at = able_at;
}

Millis reaction_of(const Fight& fight, ActorId id) {
  const auto use = static_cast<std::uint32_t>(fight.state.actors[id].uses);
  return fight.state.dice.roll(id, Purpose::reaction, use).between(fight.stage.actors[id].policy.reaction);
}

// When the planned attack is pressed: one reaction after it first could be.
Millis press_time(const Fight& fight, ActorId id, const Plan& plan) {
  const Actor& self = fight.state.actors[id];
  const Millis time = std::max(plan.attack_at, self.mind.able_at + reaction_of(fight, id) + plan.attack->hold);
  const ModeId needed = fight.stage.slots[plan.attack->slot].mode;
  return needed && needed != self.hands.mode ? std::max(time, can_cycle_at(fight.stage.rules, self.hands)) : time;
}

// Takes a new heading when it sets off, and then as often as a chaser does.
void close_in(Fight& fight, ActorId id, ActorId target, Length reach) {
  const Motion& motion = fight.state.actors[id].motion;
  const bool on_its_way = motion.gait == Gait::chasing && motion.quarry == target && motion.reach == reach;
  if (!on_its_way || fight.now().raw % kThinkInterval.raw == 0) chase(fight, id, target, reach);
}

// Walking away turns its back, as it does a person's, so a punch under way is likely to miss.
void back_away(Fight& fight, ActorId id, Vec direction) {
  const Actor& self = fight.state.actors[id];
  if (self.motion.gait == Gait::heading && fight.now().raw % kThinkInterval.raw != 0) return;
  head_along(fight, id, direction == Vec{} ? point(1, 0) : direction, fight.stage.actors[id].speed);
}

void steer(Fight& fight, ActorId id, ActorId target, const Plan& plan, bool may_advance) {
  Actor& self = fight.state.actors[id];
  const ActorSpec& spec = fight.stage.actors[id];
  const Vec offset = fight.state.actors[target].pos - self.pos;
  // Keeping a distance never takes it out of range.
  const Length spacing = std::min(spec.policy.spacing, plan.wanted_range - stride_at(spec.speed) * 2);
  if (spacing.raw > 0 && !self.action.slot && within(offset, spacing)) {
    back_away(fight, id, -offset);
  } else if (may_advance && plan.wanted_range.raw >= 0 && !within(offset, plan.wanted_range)) {
    close_in(fight, id, target, plan.wanted_range);
  } else {
    stop(self);
    self.facing = facing_along(offset, self.facing);
  }
}

Idle why_waiting(const Plan& plan, const Danger& danger) {
  if (danger.inside || (danger.noticed && plan.attack == nullptr)) return Idle::evading;
  if (plan.attack != nullptr) return Idle::cooldown;
  return plan.wanted_range.raw >= 0 ? Idle::out_of_range : Idle::no_choice;
}

Sleeper stand_by(Fight& fight, ActorId id, Idle cause) {
  Actor& self = fight.state.actors[id];
  stop(self);
  idle_as(self, cause, fight.now());
  self.mind.able_at = kNever;
  return {.wakes = kNever, .listens = kSceneNews};
}

bool switch_to(Fight& fight, ActorId id, ModeId mode) {
  const Hands& hands = fight.state.actors[id].hands;
  while (mode && hands.mode != mode) {
    if (fight.now() < can_cycle_at(fight.stage.rules, hands) || !cycle_mode(fight, id)) return false;
  }
  return true;
}

// Whether pressing changes nothing that the policy steers by, so that it can plan ahead and sleep.
bool is_simple(const Policy& policy) {
  return policy.priorities.size() == 1 && policy.priorities.front().when.code.empty() && policy.dodge.raw == 0 &&
         policy.spacing.raw == 0 && policy.priorities.front().hold == 0_ms;
}

bool runs_errands(const Fight& fight, ActorId id) {
  return id == kPlayer && (!fight.stage.plan.is_open_floor() || fight.stage.actors[id].policy.heal_below.raw > 0);
}

// Whether no step can change its mind before its chase ends: it has one opponent, and nothing reaches further.
bool awaits_arrival(const Fight& fight, ActorId id, const Plan& plan) {
  const Motion& motion = fight.state.actors[id].motion;
  return motion.gait == Gait::chasing && motion.reach >= plan.longest_range &&
         plan.listens == (kSceneNews | kStepNews) && (id != kPlayer || fight.stage.actors.size() == 2) &&
         !runs_errands(fight, id);
}

Sleeper fight_by_policy(Fight& fight, ActorId id, ActorId target) {
  Actor& self = fight.state.actors[id];
  const Policy& policy = fight.stage.actors[id].policy;
  const Millis now = fight.now();
  Plan plan = make_plan(fight, id, target, now);
  const Danger danger = policy.dodge.raw > 0 ? assess_danger(fight, id, plan.wakes) : Danger{};
  if (policy.dodge.raw > 0 || policy.spacing.raw > 0) plan.listens |= kActionNews;
  const bool attacks = plan.attack != nullptr && !danger.inside;
  const bool is_switching = attacks && self.mind.idling == Idle::switching;
  if (!is_switching) idle_as(self, why_waiting(plan, danger), now);
  expect_to_be_able(self.mind, attacks ? plan.attack_at : kNever, now);

  const Millis presses = attacks ? press_time(fight, id, plan) : kNever;
  if (attacks && presses <= now) {
    stop(self);
    face(self, fight.state.actors[target].pos);
    const auto priority = static_cast<std::int32_t>(plan.attack - policy.priorities.data());
    return {.wakes = now,
            .listens = plan.listens,
            .planned = {.actor = id, .target = target, .slot = plan.attack->slot, .priority = priority}};
  }
  if (danger.inside) {
    back_away(fight, id, danger.escape);
  } else {
    steer(fight, id, target, plan, !danger.noticed);
  }
  if (self.motion.gait != Gait::still || danger.inside) schedule(plan.wakes, align_up(now + 1_ms, kThinkInterval));
  if (awaits_arrival(fight, id, plan)) plan.listens = kSceneNews;
  return {.wakes = std::min(plan.wakes, presses), .listens = plan.listens};
}

SPAR_COLD Sleeper fight_or_run_errands(Fight& fight) {
  Actor& self = fight.state.actors[kPlayer];
  Sleeper sleeper{.wakes = kNever};
  if (const ActorId target = nearest_reachable_foe(fight)) {
    sleeper = fight_by_policy(fight, kPlayer, target);
  } else {
    idle_as(self, Idle::no_choice, fight.now());
    self.mind.able_at = kNever;
    fetch_key(fight);
  }
  sleeper.listens = kAllNews;
  const Errand errand = sleeper.planned.slot ? Errand{} : errand_at_hand(fight);
  return errand.kind == ErrandKind::none
             ? sleeper
             : Sleeper{.wakes = fight.now(), .planned = {.actor = kPlayer, .priority = 0, .errand = errand}};
}

}  // namespace

Sleeper follow_policy(Fight& fight, ActorId id) {
  const Actor& self = fight.state.actors[id];
  if (self.mind.is_dismissed) return {.wakes = kNever, .listens = kSceneNews};
  if (self.ko || why_unable(fight, id) != Refusal::none) return stand_by(fight, id, Idle::unable);
  if (runs_errands(fight, id)) [[unlikely]]
    return fight_or_run_errands(fight);
  const ActorId target = id == kPlayer || self.hostile ? nearest_opponent(fight, id) : ActorId{};
  return target ? fight_by_policy(fight, id, target) : stand_by(fight, id, Idle::no_choice);
}

void act_on_policy(Fight& fight, Sleeper& sleeper) {
  const Intent& intent = sleeper.planned;
  const ActorId id = intent.actor;
  Actor& self = fight.state.actors[id];
  const Policy& policy = fight.stage.actors[id].policy;
  const Millis next_instant = fight.now() + 1_ms;
  if (!intent.slot) [[unlikely]] {
    run_errand(fight, intent.errand);
    sleeper = {.wakes = next_instant};
    return;
  }
  const Priority& entry = policy.priorities[static_cast<std::size_t>(intent.priority)];
  fight.line = entry.line;
  const bool in_mode = switch_to(fight, id, fight.stage.slots[intent.slot].mode);
  count_idle_time(self.mind, self.free_at, fight.now());
  self.mind.idling = in_mode ? Idle::cooldown : Idle::switching;
  if (in_mode) {
    const auto use = static_cast<std::uint32_t>(self.uses);
    begin_action(fight, id, intent.slot, intent.target, entry.hold);
    self.action.fumbled = self.action.slot && policy.fumble.raw > 0 &&
                          fight.state.dice.roll(id, Purpose::fumble, use).under(policy.fumble);
    self.mind.able_at = kNever;
    ++fight.state
          .priority_uses[static_cast<std::size_t>(policy.first_tally) + static_cast<std::size_t>(intent.priority)];
  }
  fight.line = 0;
  if (!in_mode || !is_simple(policy) || !fight.is_plain(intent.slot) || runs_errands(fight, id)) {
    sleeper.wakes = next_instant;
    sleeper.planned = {};
    return;
  }
  const Millis ready = ready_at(fight.ability_in(intent.slot), fight.state.slots[intent.slot]);
  self.mind.able_at = std::max({next_instant, self.free_at, ready});
  sleeper.wakes = self.mind.able_at + reaction_of(fight, id);
}

void dismiss_policy(Fight& fight, ActorId id, bool is_dismissed) {
  if (fight.stage.actors[id].controller != Controller::policy) return;
  stand_by(fight, id, Idle::no_choice);
  fight.state.actors[id].mind.is_dismissed = is_dismissed;
}

void count_idle_time(Mind& mind, Millis free_at, Millis now) {
  Millis from = std::max(mind.idling_since, free_at);
  mind.idling_since = now;
  if (from >= now) return;
  // A policy sleeps through a cooldown and the reaction after it as one wait.
  if (mind.idling == Idle::cooldown && mind.able_at < now) {
    const Millis reacting = now - std::max(from, mind.able_at);
    mind.idle[index_of(Idle::reaction)] += reacting;
    from += reacting;
  }
  mind.idle[index_of(mind.idling)] += now - from;
}

}  // namespace spar
