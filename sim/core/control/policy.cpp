#include "core/control/policy.hpp"

#include "core/adventure/modes.hpp"
#include "core/combat/buttons.hpp"
#include "core/combat/stats.hpp"
#include "core/combat/targets.hpp"
#include "core/control/dodging.hpp"
#include "core/control/errands.hpp"
#include "core/control/priorities.hpp"
#include "core/control/roaming.hpp"
#include "core/control/standoff.hpp"
#include "core/formula/formulas.hpp"
#include "core/motion/steering.hpp"

namespace spar {
namespace {

class PolicyPlayer {
 public:
  PolicyPlayer(Fight& fight, ActorId id)
      : fight_(fight),
        id_(id),
        self_(fight.state.actors[id]),
        mind_(self_.policy),
        policy_(fight.stage.archetype_of(self_).policy),
        now_(fight.now()) {}

  NextDecision decide() {
    if (mind_.is_dismissed) return {{kNever, 0}};
    const Refusal unable = self_.ko ? Refusal::knocked_out : why_unable(fight_, id_);
    if (unable != Refusal::none) return stand_by(Idle::unable, unable != Refusal::stunned);
    if (const PendingPress* const stance = own_stance()) [[unlikely]]
      return keep_stance(*stance);
    if (!self_.fights()) return stand_by(Idle::no_choice);
    Watch watch{kNever, kSceneChange};
    const Danger danger = policy_.dodge.raw > 0 ? assess_danger(fight_, id_, watch) : Danger{};
    // Whom it would attack does not matter until it is out.
    if (danger.inside && !policy_.target && !runs_errands() && !prey_of(fight_, id_).empty())
      return evade(danger, watch);
    const ActorId target = choose_target(watch);
    const NextDecision decision = fight_against(target, danger, watch);
    return runs_errands() ? with_errands(decision, target) : decision;
  }

  void act(const Intent& intent) {
    NextDecision& decision = fight_.agenda.next_decisions[id_];
    if (intent.slot) {
      press(intent);
    } else if (intent.errand.kind == ErrandKind::let_go) {
      if (const PendingPress* const stance = own_stance()) drop_buttons(fight_, id_, stance->slot);
      catch_up(fight_);
    } else {
      run_errand(fight_, intent.errand);
    }
    const bool has_pressed = intent.slot && mind_.idling == Idle::cooldown && !self_.is_stunned();
    decision = has_pressed ? look_ahead(intent.target) : NextDecision{};
  }

  PolicyReview review() {
    Watch unused;
    PolicyReview found{.target = choose_target(unused)};
    found.plan = make_plan(fight_, id_, found.target, now_, found.weighings);
    if (found.plan.attack != nullptr && place_of(found.plan.attack) == mind_.chance && mind_.able_at != kNever)
      found.presses = press_time(found.plan);
    return found;
  }

  NextDecision stand_by(Idle cause, bool stops = true) {
    if (stops) stop(self_);
    idle_as(cause);
    expect_chance(nullptr, kNever);
    return {{kNever, kSceneChange}};
  }

 private:
  [[nodiscard]] std::int32_t place_of(const Priority* entry) const {
    return entry != nullptr ? static_cast<std::int32_t>(entry - policy_.priorities.data()) : -1;
  }
  [[nodiscard]] SlotId slot_of(const Priority& entry) const { return {self_.slots.first + entry.slot}; }

  // What a script holds has a button, and only that button lets it go.
  [[nodiscard]] const PendingPress* own_stance() const {
    const auto found = std::ranges::find(self_.held, Key{}, &PendingPress::button);
    return found != self_.held.end() ? &*found : nullptr;
  }

  [[nodiscard]] bool runs_errands() const {
    return id_ == kPlayer && (!fight_.stage.plan.is_open_floor() || policy_.heal_below.raw > 0);
  }

  ActorId choose_target(Watch& watch) {
    if (policy_.target) return pick_target(fight_, id_, *policy_.target, watch);
    return runs_errands() ? nearest_reachable_foe(fight_, watch) : nearest_foe(fight_, id_);
  }

  void idle_as(Idle cause) {
    if (mind_.idling == cause) return;
    count_idle_time(mind_, self_.free_at, now_);
    mind_.idling = cause;
  }

  // A reaction is paid for each chance. One that has begun runs on only while the policy stays able to act, and starts
  // over for another entry that has a condition to notice or a charge to gather.
  void expect_chance(const Priority* entry, Millis able_at) {
    const std::int32_t place = place_of(entry);
    const bool runs_on =
        mind_.able_at < now_ && able_at <= now_ && (place == mind_.chance || (!entry->when && entry->hold == 0_ms));
    if (!runs_on) mind_.able_at = able_at;
    mind_.chance = place;
    if (place != mind_.held) mind_.held = -1;
  }

  // One reaction after it first could be, unless its button is still down from the last time.
  [[nodiscard]] Millis press_time(const Plan& plan) const {
    const Slot& slot = fight_.state.slots[slot_of(*plan.attack)];
    Millis time = mind_.able_at;
    if (mind_.held < 0)
      time += fight_.state.dice.roll(id_, Purpose::reaction, static_cast<std::uint32_t>(self_.uses))
                  .between(policy_.reaction);
    if (plan.attack->hold > 0_ms && !fight_.stage.rules.abilities[slot.ability].while_held) time += plan.attack->hold;
    time = std::max(time, plan.attack_at);
    return slot.barred == Refusal::wrong_mode ? std::max(time, can_cycle_at(fight_.stage.rules, self_.modes)) : time;
  }

  [[nodiscard]] Intent intent_of(const Plan& plan) const {
    return {.target = plan.attacked, .slot = slot_of(*plan.attack), .priority = place_of(plan.attack)};
  }

  // It takes a new heading when it sets off, and then as often as a chaser does.
  void close_in(ActorId target, Length reach) {
    const Motion& motion = self_.motion;
    const bool on_its_way = motion.gait == Gait::chasing && motion.quarry == target && motion.reach == reach;
    if (!on_its_way || now_.raw % kThinkInterval.raw == 0) chase(fight_, id_, target, reach);
  }

  void keep_up_with(ActorId leader, Watch& watch) {
    const Length near = fight_.stage.rules.behaviour.follow_distance;
    watch.changes |= kPlaceChange;
    if (within(fight_.state.actors[leader].pos - self_.pos, near)) {
      stop(self_);
      return;
    }
    close_in(leader, near);
    schedule(watch.wakes, align_up(now_ + 1_ms, kThinkInterval));
  }

  // Walking away turns its back, as it does a person's, so a punch under way is likely to miss.
  void back_away(Vec direction) {
    if (self_.motion.gait == Gait::heading && now_.raw % kThinkInterval.raw != 0) return;
    head_along(fight_, id_, direction == Vec{} ? point(1, 0) : direction, self_.walk_speed);
  }

  // Keeping a distance never takes it out of range.
  [[nodiscard]] Length spacing_in(const Plan& plan) const {
    return policy_.spacing.raw > 0 ? std::min(policy_.spacing, plan.wanted_range - stride_at(self_.walk_speed) * 2)
                                   : Length{};
  }

  // False if it means to stand.
  bool steer(ActorId target, const Plan& plan, bool may_advance) {
    const Vec offset = fight_.state.actors[target].pos - self_.pos;
    const Length spacing = spacing_in(plan);
    if (spacing.raw > 0 && !self_.action.slot && within(offset, spacing) &&
        fight_.state.actors[target].team != self_.team) {
      back_away(-offset);
    } else if (may_advance && plan.wanted && !within(offset, plan.wanted_range)) {
      close_in(target, plan.wanted_range);
    } else {
      stop(self_);
      turn_along(self_, offset);
      return false;
    }
    return true;
  }

  static Idle why_waiting(const Plan& plan, const Danger& danger) {
    if (plan.attack != nullptr) return Idle::cooldown;
    if (danger.noticed) return Idle::evading;
    return plan.wanted ? Idle::out_of_range : Idle::no_choice;
  }

  [[nodiscard]] bool watches_attacks() const { return policy_.dodge.raw > 0 || policy_.spacing.raw > 0; }

  // Once it has set off, or has tried to.
  void watch_own_walk(Watch& watch) const {
    if (self_.motion.gait == Gait::still) {
      watch.changes |= kPlaceChange;
      return;
    }
    schedule(watch.wakes, align_up(now_ + 1_ms, kThinkInterval));
  }

  NextDecision evade(const Danger& danger, Watch watch) {
    idle_as(Idle::evading);
    expect_chance(nullptr, kNever);
    back_away(danger.escape);
    watch_own_walk(watch);
    watch_gap(watch, now_, danger.leeway, longest_step(self_));
    return {watch};
  }

  NextDecision fight_against(ActorId target, const Danger& danger, Watch so_far) {
    Plan plan = make_plan(fight_, id_, target, now_);
    plan.watch.narrow_to(so_far);
    if (!target && !plan.wanted) {
      const ActorId leader = leader_of(fight_, id_);
      stand_by(Idle::no_choice, !runs_errands() && !leader);
      if (leader) keep_up_with(leader, plan.watch);
      return {plan.watch};
    }
    if (danger.inside) return evade(danger, {plan.watch.wakes, plan.watch.changes | kPlaceChange});
    if (policy_.spacing.raw > 0) plan.watch.changes |= kActionChange;
    const bool attacks = plan.attack != nullptr;
    if (!attacks || mind_.idling != Idle::switching) idle_as(why_waiting(plan, danger));
    expect_chance(attacks ? plan.attack : nullptr, attacks ? plan.attack_at : kNever);

    const Millis presses = attacks ? press_time(plan) : kNever;
    if (attacks && presses <= now_) {
      stop(self_);
      face(self_, fight_.state.actors[plan.attacked].pos);
      return {{now_, plan.watch.changes}, intent_of(plan)};
    }
    const bool walks = steer(plan.wanted ? plan.wanted : target, plan, !danger.noticed);
    const bool only_steers = self_.motion.gait == Gait::chasing && !self_.motion.is_routed;
    if (walks && !only_steers) watch_own_walk(plan.watch);
    if (danger.leeway < kLongestReach) watch_gap(plan.watch, now_, danger.leeway, longest_step(self_));
    const NextDecision decision = sleep_until(presses, target, plan);
    if (!walks) return decision;
    return {.watch = decision.watch, .steers = only_steers ? align_up(now_ + 1_ms, kThinkInterval) : kNever};
  }

  // If nothing else is due first, it need not think again before it presses.
  NextDecision sleep_until(Millis presses, ActorId target, Plan& plan) {
    const bool keeps_target = watch_standoff(fight_, id_, {target, spacing_in(plan), plan.has_conditions}, plan.watch);
    if (plan.attack == nullptr || presses >= plan.watch.wakes) return {plan.watch};
    const bool faces_its_target = keeps_target && plan.attacked == plan.wanted;
    return {{presses, plan.watch.changes}, faces_its_target ? intent_of(plan) : Intent{}};
  }

  // Right after a press: the next decision as it would come out a millisecond from now, if that is to stand and wait.
  NextDecision look_ahead(ActorId target) {
    if (watches_attacks() || policy_.target || runs_errands() || !self_.held.empty() ||
        policy_.priorities[static_cast<std::size_t>(mind_.chance)].target)
      return {};
    Plan plan = make_plan(fight_, id_, target, now_ + 1_ms);
    if (plan.has_conditions || plan.attack == nullptr ||
        !within(fight_.state.actors[target].pos - self_.pos, plan.wanted_range))
      return {};
    expect_chance(plan.attack, plan.attack_at);
    return sleep_until(press_time(plan), target, plan);
  }

  SPAR_PHASE NextDecision with_errands(NextDecision decision, ActorId target) {
    const bool presses_now = decision.planned.slot && decision.watch.wakes <= now_;
    if (!target && !presses_now) fetch_key(fight_);
    if (presses_now) return decision;
    // Out of range and not yet on its way, it looks for a way at every step.
    const bool is_settled =
        target && (self_.motion.quarry == target ||
                   within(fight_.state.actors[target].pos - self_.pos, longest_range_of(fight_, id_)));
    Watch watch{.changes = is_settled ? 0 : kAnyChange};
    const Errand errand = errand_at_hand(fight_, watch);
    if (errand.kind != ErrandKind::none) return {{now_, kAnyChange}, {.errand = errand}};
    if (watch.wakes <= decision.watch.wakes) decision.planned = {};
    decision.watch.narrow_to(watch);
    return decision;
  }

  // A stance is kept for its entry's `hold`, or with none for as long as its `when` holds.
  SPAR_COLD NextDecision keep_stance(const PendingPress& held) {
    const Priority& entry = policy_.priorities[static_cast<std::size_t>(std::max(mind_.chance, 0))];
    Watch watch{entry.hold > 0_ms ? held.since + entry.hold : kNever, kSceneChange | kPlaceChange};
    const bool is_kept =
        held.target && fight_.state.actors[held.target].stands() && now_ < watch.wakes &&
        (entry.when ? holds(fight_, entry.when, cause_of(fight_, id_, held.target), watch) : entry.hold > 0_ms);
    if (!is_kept) return {{now_, kAnyChange}, {.errand = {ErrandKind::let_go}}};
    face(self_, fight_.state.actors[held.target].pos);
    return {watch};
  }

  bool switch_to(ModeId mode) {
    while (mode && self_.modes.mode != mode) {
      if (now_ < can_cycle_at(fight_.stage.rules, self_.modes) || !cycle_mode(fight_, id_)) return false;
    }
    return true;
  }

  void press(const Intent& intent) {
    const Priority& entry = policy_.priorities[static_cast<std::size_t>(intent.priority)];
    const Ability& ability = fight_.ability_in(intent.slot);
    fight_.line = entry.line;
    const bool is_in_mode = switch_to(fight_.state.slots[intent.slot].mode);
    count_idle_time(mind_, self_.free_at, now_);
    mind_.idling = is_in_mode ? Idle::cooldown : Idle::switching;
    if (is_in_mode) {
      const bool fumbles =
          policy_.fumble.raw > 0 &&
          fight_.state.dice.roll(id_, Purpose::fumble, static_cast<std::uint32_t>(self_.uses)).under(policy_.fumble);
      if (ability.while_held && !fumbles)
        self_.held.push_back({.slot = intent.slot, .since = now_, .target = intent.target});
      mind_.able_at = kNever;
      mind_.held = ability.auto_repeat ? intent.priority : -1;
      ++fight_.state.ledger
            .priority_uses[static_cast<std::size_t>(mind_.first_tally) + static_cast<std::size_t>(intent.priority)];
      begin_action(fight_, id_, intent.slot,
                   {intent.target, fight_.state.actors[intent.target].pos, entry.hold, fumbles});
    }
    fight_.line = 0;
  }

  Fight& fight_;
  ActorId id_;
  Actor& self_;
  PolicyState& mind_;
  const Policy& policy_;
  Millis now_;
};

}  // namespace

NextDecision follow_policy(Fight& fight, ActorId id) { return PolicyPlayer{fight, id}.decide(); }

void act_on_policy(Fight& fight, ActorId id, const Intent& intent) { PolicyPlayer{fight, id}.act(intent); }

PolicyReview review_policy(Fight& fight, ActorId id) { return PolicyPlayer{fight, id}.review(); }

void dismiss_policy(Fight& fight, ActorId id, bool is_dismissed) {
  Actor& actor = fight.state.actors[id];
  if (actor.controller != Controller::policy) return;
  PolicyPlayer{fight, id}.stand_by(Idle::no_choice);
  if (actor.policy.is_dismissed != is_dismissed) drop_buttons(fight, id);
  actor.policy.is_dismissed = is_dismissed;
  actor.opens_doors = !is_dismissed;
  fight.wake(id);
}

void count_idle_time(PolicyState& policy, Millis free_at, Millis now) {
  Millis from = std::max(policy.idling_since, free_at);
  policy.idling_since = now;
  if (from >= now) return;
  // A policy sleeps through a cooldown and the reaction after it as one wait.
  if (policy.idling == Idle::cooldown && policy.able_at < now) {
    const Millis reacting = now - std::max(from, policy.able_at);
    policy.idle[index_of(Idle::reaction)] += reacting;
    from += reacting;
  }
  policy.idle[index_of(policy.idling)] += now - from;
}

}  // namespace spar
