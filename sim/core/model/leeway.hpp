// How long walking is sure to make no difference, so that whoever minds a distance need not wake at every step.
#pragma once

#include "core/model/agenda.hpp"

namespace spar {

inline bool is_moving(const Actor& actor) {
  return actor.motion.gait != Gait::still || actor.lunge.kind != LungeKind::none;
}

// More than rounding can add to a step, or take from a length.
constexpr Length kRoundingOfLengths = pixels(1) / 32;

// No step takes the actor further, until a change of pace is announced.
inline Length longest_step(const Actor& actor) {
  if (!is_moving(actor)) return {};
  return at_pace(actor, actor.motion.stride) + magnitude(actor.lunge.step.x) + magnitude(actor.lunge.step.y) +
         kRoundingOfLengths;
}

// Narrows the watch to before a gap can close, if no step closes it by more than `each_step`.
// The caller watches the pace of those who could close it.
inline void watch_gap(Watch& watch, Millis now, Length gap, Length each_step) {
  if (each_step.raw == 0) return;
  // Dividing these is quick.
  const auto held = [](Length length) { return static_cast<std::uint32_t>(std::min(length, kLongestReach).raw); };
  if (gap - kRoundingOfLengths < each_step * 2 || each_step > kLongestReach) {
    watch.changes |= kPlaceChange;
    return;
  }
  const auto steps = static_cast<std::int32_t>(held(gap - kRoundingOfLengths) / held(each_step));
  schedule(watch.wakes, kStepInterval * (now.raw / kStepInterval.raw + steps));
}

}  // namespace spar
