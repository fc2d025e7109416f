#include "live/live_fight.hpp"

#include "play/waits.hpp"
#include "run/run.hpp"

namespace spar {

LiveFight::LiveFight(Stage stage, std::span<const Step> script, std::uint64_t number)
    : stage_(std::move(stage)), script_(script), fight_(start_fight(stage_, opening_state(stage_, number), &events_)) {
  enter_instant(0_ms);
}

LiveFight::LiveFight(const LiveFight& other)
    : stage_(other.stage_),
      script_(other.script_),
      events_(other.events_),
      fight_(start_fight(stage_, other.state(), &events_)),
      is_closed_(other.is_closed_) {}

State LiveFight::closed_state() const {
  if (is_closed_) return state();
  Fight ahead = start_fight(stage_, state());
  const Awaiting rest{ahead, script_};
  close_instant(ahead);
  return ahead.state;
}

bool LiveFight::meets(const Step& wait) const { return is_met(fight_, wait); }

template <class Play>
void LiveFight::closing_on_error(const Play& play) {
  try {
    play();
    require_few_events(fight_);
  } catch (...) {
    is_closed_ = true;
    throw;
  }
}

void LiveFight::apply(const Step& step) {
  const Awaiting rest{fight_, script_};
  closing_on_error([&] { apply_step(fight_, step); });
}

void LiveFight::go_to(Millis time, StopAt stop) {
  constexpr Millis kSlice = 5000_ms;  // So that the events are counted before they fill the memory.
  const Millis last_step = script_.empty() ? 0_ms : script_.back().at;
  const auto is_decided = [&] {
    return stop == StopAt::outcome && now() >= last_step && state().outcome != Outcome::undecided;
  };
  while (!is_closed_ && !is_decided() && now() < time) {
    closing_on_error([&] {
      const bool has_steps_left = now() < last_step;
      const Millis next = std::min({time, now() + kSlice, has_steps_left ? last_step : kNever});
      leave_instant();
      play_until(fight_, script_, next - 1_ms, {}, has_steps_left ? StopAt::time : stop);
      is_closed_ = is_decided();
      if (!is_closed_) enter_instant(next);
    });
  }
  if (is_decided()) close();
}

void LiveFight::close() {
  if (!std::exchange(is_closed_, true)) leave_instant();
}

void LiveFight::enter_instant(Millis time) {
  Awaiting rest{fight_, script_};
  open_instant(fight_, time);
  while (rest.next_at() == time) {
    if (const Step& step = *rest.next++; !step.is_check()) apply_step(fight_, step);
  }
}

void LiveFight::leave_instant() {
  const Awaiting rest{fight_, script_};
  close_instant(fight_);
}

}  // namespace spar
