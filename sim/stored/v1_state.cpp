#include "stored/v1_state.hpp"

#include "core/adventure/doors.hpp"
#include "core/adventure/modes.hpp"
#include "core/clock/opening.hpp"
#include "play/value_checks.hpp"
#include "stored/namesakes.hpp"

namespace spar::v1 {
namespace {

Pool with_level_of(Pool pool, const Pool& old) {
  pool.level = old.level;
  pool.refills_from = old.refills_from;
  return pool;
}

// Version 1 did not keep which button it was.
PendingPress held_press(PendingPress press, const spar::Ability& ability, const std::vector<Key>& down) {
  const auto key = std::ranges::find_first_of(ability.keys, down);
  press.button = key != ability.keys.end() ? *key : Key::left_click;
  press.fills_in = ability.hold_time.fixed;
  return press;
}

void add_timed_status(const spar::Rules& rules, spar::Actor& actor, StatusKind kind, Millis now, Millis ends) {
  if (ends <= now) return;
  actor.statuses.push_back({.kind = kind, .stacks = 1, .ends = ends});
  actor.grants.add(traits_of(rules, actor.statuses.back()).grants);
}

}  // namespace

StateUpgrader::StateUpgrader(const spar::Stage& stage, const Events& events)
    : opening_(opening_state(stage)), fight_(start_fight(stage, opening_)), presses_(stage.cast.size()) {
  for (const Event& event : events) {
    if (event.kind != EventKind::use) continue;
    check_integrity(stage, opening_, event);
    presses_[event.actor].push_back(event);
  }
}

const spar::State& StateUpgrader::upgraded(const State& old) {
  const spar::Stage& stage = fight_.stage;
  require(old.actors.size() == opening_.actors.size() && old.slots.size() == opening_.slots.size(), "a state's size");
  check_values(old, ValueChecks{stage, old.actors.count(), old.slots.count()}, "state");
  spar::State& state = fight_.state = opening_;
  if (!old.saved.actors.empty()) state.saved = Shared{saved_game_from(old.saved)};

  // The time that buffs were on is left behind: only a batch reads it, and never from a trace.
  copy_namesakes<6>(old, state);
  state.ledger.priority_uses = old.priority_uses;
  state.all_barred = old.ui.modal != Modal::none ? Refusal::modal : Refusal::none;
  require(state.doors.size() == opening_.doors.size(), "a state's size");
  try_keys(fight_);
  for (const ActorId id : old.actors.ids()) lay_actor_over(old, id);
  for (const SlotId id : old.slots.ids()) {
    state.slots[id].full_at = old.slots[id].full_at;
    copy_namesakes<1>(old.slots[id], state.ledger.accounts[state.slots[id].account]);
  }
  for (const ActiveBuff& active : old.buffs) {
    require(active.bearer && active.buff && active.slot, "a buff");
    Status& status = state.actors[active.bearer].statuses.emplace_back();
    copy_namesakes<3>(active, status);
    status.index = active.buff.raw;
    status.account = state.slots[active.slot].account;
    status.every = stage.rules.buffs[active.buff].every.fixed;
  }
  check_integrity(stage, state);
  return state;
}

void StateUpgrader::lay_actor_over(const State& old, ActorId id) {
  const Actor& was = old.actors[id];
  spar::Actor& actor = fight_.state.actors[id];
  const spar::Actor& opening = opening_.actors[id];
  copy_namesakes<10>(was, actor);
  actor.has_started = true;
  actor.opens_doors = opening.opens_doors && !was.mind.is_dismissed;
  actor.shield = with_level_of(opening.shield, was.shield);
  actor.resource = with_level_of(opening.resource, was.resource);
  require(has_mode(fight_.stage.kit_of(actor), was.hands.mode), "a mode");
  if (was.hands.mode) start_in_mode(fight_, id, was.hands.mode);
  actor.modes = was.hands;
  actor.policy = was.mind;
  actor.policy.first_tally = opening.policy.first_tally;
  actor.combo = was.chain;
  actor.patrol = was.round;
  actor.press = last_press(was, id);
  // Of those whom its repeats have picked, version 1 kept only the last.
  if (was.action.repeat > 0 && was.action.target) actor.press.picked = {was.action.target};
  if (was.holding.slot) actor.held = {held_press(was.holding, fight_.ability_in(was.holding.slot), old.ui.held)};
  add_timed_status(fight_.stage.rules, actor, StatusKind::stun, old.time, was.stunned_until);
  add_timed_status(fight_.stage.rules, actor, StatusKind::invulnerability, old.time, was.invulnerable_until);
  lay_bonuses_over(was.bonus, id);
}

void StateUpgrader::lay_bonuses_over(const Bonuses& bonuses, ActorId id) {
  Number& pace = fight_.state.actors[id].pace;
  pace = std::max(kOne + to_number(bonuses[index_of(Bonus::speed)]), Number{});
  for (std::size_t bonus = 0; bonus < bonuses.size(); ++bonus) {
    const StatId stat = modifier_for(static_cast<Bonus>(bonus)).stat;
    Number& value = fight_.state.stats[place_of_stat(fight_.stage, id, stat)];
    value =
        stat == kSpeed ? std::min(product(value, pace), fight_.stage.rules.stats[stat].max) : to_number(bonuses[bonus]);
  }
}

LastPress StateUpgrader::last_press(const Actor& old, ActorId id) const {
  const auto later = std::ranges::upper_bound(presses_[id], fight_.now(), {}, &Event::time);
  if (later == presses_[id].begin()) return {};
  const spar::Ability& it = fight_.stage.rules.abilities[{later[-1].subject}];
  return {.origin = old.origin,
          .aim = old.aim,
          .range = it.range.fixed,
          .measures = {it.cooldown.fixed,
                       it.windup.fixed,
                       it.telegraph.fixed,
                       it.recovery.fixed,
                       it.interval.fixed,
                       {it.stagger.fixed, it.stagger_limit.fixed},
                       it.repeats.fixed,
                       it.angle.fixed,
                       it.leeway.fixed,
                       it.radius.fixed,
                       it.width.fixed,
                       it.knockback.fixed}};
}

// What version 1 did not save is as it was at the start.
spar::SavedGame StateUpgrader::saved_game_from(const SavedGame& old) {
  require(old.actors.size() == opening_.actors.size() && old.doors.size() == opening_.doors.size(), "the saved game");
  spar::SavedGame saved{.actors = opening_.actors};
  copy_namesakes<1>(old, saved);
  for (const ActorId id : old.actors.ids()) {
    copy_namesakes<1>(old.actors[id], saved.actors[id]);
    saved.actors[id].modes.chosen = old.actors[id].mode;
  }
  fight_.state.inventory = old.inventory;
  fight_.state.doors = old.doors;
  try_keys(fight_);
  saved.doors = fight_.state.doors;
  return saved;
}

}  // namespace spar::v1
