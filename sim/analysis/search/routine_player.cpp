#include "search/routine_player.hpp"

#include "balance/prospects.hpp"
#include "core/adventure/modes.hpp"
#include "core/combat/abilities.hpp"
#include "core/combat/targets.hpp"

namespace spar {
namespace {

constexpr std::int64_t kStepsForAnInput = 4;
constexpr Millis kPatience = 5000_ms;
constexpr Length kRetreat = pixels(200);

// The ability that the input would press now, if any.
SlotId slot_pressed_by(const Fight& fight, const Step& step) {
  const Stage& stage = fight.stage;
  if (step.verb == Verb::use) return find_slot(fight.state, kPlayer, step.ability);
  if (step.verb == Verb::move_to || step.pointer.aim.door || step.pointer.aim.object) return {};
  Key key = step.verb == Verb::right_click ? Key::right_click : Key::left_click;
  if (step.pointer.at == PointsAt::nothing) key = step.key;
  for (const SlotId slot : fight.state.actors[kPlayer].slots) {
    if (has_key(fight.ability_in(slot).keys, key)) return slot;
  }
  ModeId mode = fight.state.actors[kPlayer].modes.mode;
  if (mode && !stage.rules.modes[mode].ability) mode = stage.rules.interaction.auto_mode;
  const bool punches = mode && (key == Key::left_click || has_key(stage.rules.keys.interact, key));
  return punches ? find_slot(fight.state, kPlayer, stage.rules.modes[mode].ability) : SlotId{};
}

// The first instant at which the input would not be refused as too early.
Millis accepted_at(const Fight& fight, const Step& step, SlotId slot) {
  const Actor& player = fight.state.actors[kPlayer];
  if (slot) return earliest_press(fight, kPlayer, slot).at;
  const bool cycles = step.verb == Verb::press && has_key(fight.stage.rules.keys.cycle_mode, step.key);
  return cycles ? can_cycle_at(fight.stage.rules, player.modes) : 0_ms;
}

// A friend is a foe once it is hit.
ActorId quarry_in(Fight& fight) {
  if (const ActorId foe = nearest_foe(fight, kPlayer)) return foe;
  for (const ActorId npc : fight.state.npcs()) {
    if (fight.state.actors[npc].has_body() && fight.state.actors[npc].team != kHomeTeam) return npc;
  }
  return {};
}

}  // namespace

RoutinePlayer::RoutinePlayer(const Scenario& scenario, const std::vector<Input>& inputs, Millis least_gap)
    : scenario_(scenario),
      inputs_(inputs),
      least_gap_(least_gap),
      opening_(opening_state(scenario.stage, scenario.fight)),
      fight_(start_fight(scenario.stage, opening_)) {}

const State& RoutinePlayer::play(const Routine& routine, Millis until, Script* record) {
  fight_.resume(opening_);
  staging_.reset();  // First, since it takes itself off the fight as it goes.
  staging_ = std::make_unique<Awaiting>(fight_, scenario_.script);
  record_ = record;
  until_ = until;
  next_input_ = 0_ms;
  moves_made_ = 0;
  open_at(0_ms);
  Millis round_began{-1};
  for (std::size_t place = 0; !is_over(); ++moves_made_) {
    // A loop in which no time passes has nothing more to give.
    if (place == routine.loop && std::exchange(round_began, fight_.now()) == fight_.now()) wait_until(until);
    make(routine.moves[place]);
    place = place + 1 < routine.moves.size() ? place + 1 : routine.loop;
  }
  close_instant(fight_);
  return fight_.state;
}

// It always stands within an instant, after its staging and before its decisions.
void RoutinePlayer::open_at(Millis time) {
  open_instant(fight_, time);
  while (staging_->next_at() == time) apply_step(fight_, *staging_->next++);
  steps_ += fight_.state.actors.count();
}

void RoutinePlayer::wait_until(Millis time) {
  while (fight_.now() < time && !is_over()) {
    close_instant(fight_);
    if (is_over()) return;
    open_at(std::min({time, until_, next_instant(fight_), staging_->next_at()}));
  }
}

void RoutinePlayer::send(Step& step) {
  wait_until(next_input_);
  if (is_over()) return;
  step.at = fight_.now();
  apply_step(fight_, step);
  if (record_ != nullptr) {
    // A script knows someone who joins during the fight only by name.
    Pointer& pointer = record_->emplace_back(step).pointer;
    if (pointer.aim.actor.raw >= scenario_.stage.cast.count())
      pointer.newcomer = fight_.state.actors[std::exchange(pointer.aim.actor, {})].name;
  }
  next_input_ = fight_.now() + least_gap_;
  steps_ += kStepsForAnInput * fight_.state.actors.count();
}

void RoutinePlayer::close_in(const Aim& aim, Length range) {
  constexpr Millis kBetweenClicks = 300_ms;
  const auto player = [this]() -> const Actor& { return fight_.state.actors[kPlayer]; };  // A newcomer can move it.
  const Millis gives_up = fight_.now() + kPatience;
  Millis next_click;
  while (!is_over() && fight_.now() < gives_up && !within(position_of(fight_, aim) - player().pos, range)) {
    if (fight_.now() >= next_click) {
      Step walk{.verb = Verb::move_to, .pointer = {.at = PointsAt::world, .aim = aim}};
      send(walk);
      if (player().motion.gait == Gait::still) return;
      next_click = fight_.now() + kBetweenClicks;
    }
    wait_until(align_up(fight_.now() + 1_ms, kStepInterval));
  }
}

void RoutinePlayer::wait_for_attack() {
  const Millis began = fight_.now();
  const auto is_new = [&](ActorId npc) {
    return fight_.state.actors[npc].action.slot && fight_.state.actors[npc].action.began >= began;
  };
  while (!is_over() && fight_.now() < began + kPatience && !fight_.state.npcs().any(is_new))
    wait_until(align_up(fight_.now() + 1_ms, kThinkInterval));
}

void RoutinePlayer::make(const Move& move) {
  Input& input = inputs_[move.input];
  Aim& aim = input.step.pointer.aim;
  const ActorId quarry = quarry_in(fight_);
  if (input.retreats) aim.point = {};
  if (input.is_aimed) aim.actor = quarry;
  const SlotId slot = slot_pressed_by(fight_, input.step);
  const Action action = fight_.state.actors[kPlayer].action;
  if (move.cue == MoveCue::foe_attack) wait_for_attack();
  if (move.cue == MoveCue::impact && action.slot) wait_until(action.lands);
  if (move.cue == MoveCue::in_range && (aim.door || aim.object)) {
    close_in(aim, aim.door ? scenario_.stage.rules.interaction.door_reach : scenario_.stage.rules.interaction.reach);
  } else if (move.cue == MoveCue::in_range && quarry && slot && is_attack(fight_.ability_in(slot))) {
    close_in({.actor = quarry}, fight_.state.slots[slot].range);
  }
  if (move.cue != MoveCue::nothing) wait_until(accepted_at(fight_, input.step, slot));
  wait_until(fight_.now() + move.delay);
  const ActorId foe = quarry_in(fight_);
  if (input.is_aimed) aim.actor = foe;
  if (foe && input.retreats) {
    const Vec from = fight_.state.actors[kPlayer].pos;
    const Pixel refuge = whole_pixels(fight_.terrain_of(kPlayer).furthest_towards(
        from, clamped_to_floor(from + scaled_to(from - fight_.state.actors[foe].pos, kRetreat))));
    aim.point = point(refuge.x, refuge.y);
  }
  send(input.step);
}

}  // namespace spar
