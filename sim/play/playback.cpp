#include "play/playback.hpp"

#include "core/adventure/doors.hpp"
#include "core/adventure/hostility.hpp"
#include "core/adventure/inventory.hpp"
#include "core/adventure/modes.hpp"
#include "core/adventure/saving.hpp"
#include "core/combat/buttons.hpp"
#include "core/combat/health.hpp"
#include "core/control/policy.hpp"
#include "core/motion/movement.hpp"
#include "play/keyboard.hpp"
#include "play/pointer.hpp"
#include "play/widgets.hpp"

namespace spar {
namespace {

void use_shorthand(Fight& fight, AbilityId ability) {
  if (const SlotId slot = ability ? find_slot(fight.state, kPlayer, ability) : punch_slot(fight, kPlayer))
    try_press(fight, kPlayer, slot);
}

// The loader rules out walls, but cannot know which doors are closed by now.
void place(Fight& fight, ActorId id, Vec pos) {
  if (fight.terrain_of(id).blocks(pos)) {
    fight.refuse({.actor = id, .attempt = Attempt::walk, .reason = Refusal::unreachable});
    return;
  }
  fight.state.actors[id].lunge = {};
  displace(fight, id, pos, EventKind::placed);
}

void carry_out(Fight& fight, const Step& step) {
  const bool is_key = step.pointer.at == PointsAt::nothing;
  switch (step.verb) {
    case Verb::press:
      key_down(fight, step.key);
      key_up(fight, step.key);
      break;
    case Verb::hold: is_key ? key_down(fight, step.key) : pointer_down(fight, step.pointer); break;
    case Verb::release: is_key ? key_up(fight, step.key) : pointer_up(fight, step.pointer); break;
    case Verb::click: click(fight, step.pointer); break;
    case Verb::right_click: right_click(fight, step.pointer); break;
    case Verb::hover: hover(fight, step.pointer); break;
    case Verb::focus: set_typing(fight, step.is_on); break;
    case Verb::control: dismiss_policy(fight, kPlayer, !step.is_on); break;
    case Verb::resize: fight.state.ui.viewport = step.size; break;
    case Verb::use: use_shorthand(fight, step.ability); break;
    case Verb::face: turn_player(fight, step.facing); break;
    case Verb::move_to: move_player_to(fight, step.pointer.aim); break;
    case Verb::mode: set_mode(fight, kPlayer, step.mode); break;
    case Verb::place: place(fight, step.who, step.pos); break;
    case Verb::damage: damage(fight, step.who, step.amount); break;
    case Verb::heal: heal(fight, step.who, step.amount); break;
    case Verb::give: give_item(fight, step.item); break;
    case Verb::take: take_item(fight, step.item); break;
    case Verb::enter: enter_code(fight, step.name); break;
    case Verb::minigame: start_minigame(fight, step.is_on, step.takes); break;
    case Verb::reveal:
    case Verb::hide: set_hidden(fight, step.who, step.verb == Verb::hide); break;
    case Verb::game: step.is_on ? save_game(fight) : reload_game(fight); break;
    case Verb::expect:
    case Verb::snapshot:
    case Verb::wait_until:
    case Verb::expect_event: break;
  }
}

// A step can name someone who joins during the fight, and is refused until they have.
void carry_out_for_newcomer(Fight& fight, Step step) {
  const bool is_pointed_at = static_cast<bool>(step.pointer.newcomer.archetype);
  const ActorId id = find_actor(fight.state, is_pointed_at ? step.pointer.newcomer : step.newcomer);
  (is_pointed_at ? step.pointer.aim.actor : step.who) = id;
  if (id) {
    carry_out(fight, step);
    return;
  }
  fight.refuse(
      {.actor = kPlayer, .attempt = is_pointed_at ? Attempt::click : Attempt::interact, .reason = Refusal::absent});
}

auto first_step_after(std::span<const Step> script, Millis time) {
  return std::ranges::partition_point(script, [&](const Step& each) { return each.at <= time; });
}

void run_step(Fight& fight, const Step& step, const OnCheck& on_check) {
  if (step.is_check()) {
    if (on_check) on_check(step, fight.state);
    return;
  }
  apply_step(fight, step);
}

}  // namespace

Awaiting::Awaiting(Fight& fight, std::span<const Step> script)
    : next(first_step_after(script, fight.now())), fight_(fight), end_(script.end()) {
  fight.is_awaited = [this](ActorId id) {
    return std::any_of(next, end_, [id](const Step& step) { return step.verb == Verb::reveal && step.who == id; });
  };
}

void apply_step(Fight& fight, const Step& step) {
  fight.line = step.line;
  step.newcomer.archetype || step.pointer.newcomer.archetype ? carry_out_for_newcomer(fight, step)
                                                             : carry_out(fight, step);
  drop_lost_focus(fight);
  fight.announce(kAnyChange);
  settle(fight);
  fight.line = 0;
}

void play_until(Fight& fight, std::span<const Step> script, Millis until, const OnCheck& on_check, StopAt stop) {
  const auto is_over = [&] { return stop == StopAt::outcome && fight.state.outcome != Outcome::undecided; };
  Awaiting rest{fight, script};
  auto& step = rest.next;
  while (step != script.end() && step->at <= until) {
    advance(fight, step->at - 1_ms, stop);
    if (is_over()) return;
    open_instant(fight, step->at);
    while (step != script.end() && step->at == fight.now()) run_step(fight, *step++, on_check);
    close_instant(fight);
  }
  advance(fight, until, stop);
}

bool play_run(Fight& fight, const Scenario& scenario, Millis until, const OnCheck& on_check) {
  const Millis last_step = scenario.script.empty() ? 0_ms : scenario.script.back().at;
  play_until(fight, scenario.script, std::min(until, last_step), on_check);
  if (fight.now() < last_step) return false;
  advance(fight, std::min(until, scenario.ends), scenario.ends_at_outcome ? StopAt::outcome : StopAt::time);
  return fight.now() >= scenario.ends || (scenario.ends_at_outcome && fight.state.outcome != Outcome::undecided);
}

Millis next_instant(const Fight& fight, std::span<const Step> script) {
  const auto step = first_step_after(script, fight.now());
  return step == script.end() ? next_instant(fight) : std::min(next_instant(fight), step->at);
}

}  // namespace spar
